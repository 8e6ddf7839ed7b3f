package save

// A Notice is something that the player should be told about their data.
type Notice string

// The notices.
const (
	CannotSave    Notice = "cannot save"
	NoDatabase    Notice = "no database"
	Damaged       Notice = "damaged"
	Newer         Notice = "newer"
	GameDisplaced Notice = "game displaced"
)

type notices struct {
	untold []Notice
	faults map[Notice]bool // those that are going on
}

// fault tells of a fault when it starts, and again if it ends and starts again.
func (n *notices) fault(notice Notice, goingOn bool) {
	if goingOn && !n.faults[notice] {
		n.tell(notice)
	}
	n.faults[notice] = goingOn
}

func (n *notices) tell(notice Notice) { n.untold = append(n.untold, notice) }
