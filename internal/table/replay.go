package table

import "cardtable/internal/save"

// A Replay is a game being watched.
type Replay struct {
	Whole    save.Entry
	Compare  bool // it shows its result, and no controls
	WithOdds bool
	Moment   Moment // where the review opened it, if it did
}

// A Moment is a place in a game that a review remarks on.
type Moment struct {
	Moves  int // made before it
	Remark string
}

// Whole is the game with all its moves, wherever a replay of it stands.
func (m *Match) Whole() save.Entry {
	if m.Replay != nil {
		return m.Replay.Whole
	}
	return m.Snapshot()
}

// Seek pauses a replay after the given number of moves.
func (m *Match) Seek(moves int) {
	if m.Replay != nil {
		m.Entry.Script, m.Auto, m.Replay.Moment = m.Replay.Whole.Upto(moves), false, Moment{}
		m.load()
	}
}

// StepBack pauses a replay and takes back a move.
func (m *Match) StepBack() { m.Seek(len(m.Entry.Moves) - 1) }

// StepForward pauses a replay and shows its next move.
func (m *Match) StepForward() {
	if m.Replay != nil {
		m.Auto = false
		m.ReplayNextMove()
	}
}

// ReplayNextMove shows a replay's next move, if it has one.
func (m *Match) ReplayNextMove() {
	if shown, whole := len(m.Entry.Moves), m.Replay.Whole.Moves; shown < len(whole) {
		m.Driver.Move(whole[shown], m.Pacer.PlayersPace())
	}
}

// The speeds of autoplay, as they are stored in the settings.
const (
	Slow = iota
	Brisk
	Fast
)

// NextSpeed steps autoplay through its speeds.
func NextSpeed(s *save.Settings) { s.Speed = (s.Speed + 1) % (save.MaxSpeed + 1) }

// ToggleAuto starts or pauses autoplay, or the playback of a replay.
func (m *Match) ToggleAuto() {
	switch {
	case m.Auto:
		m.Auto = false
	case m.Replay == nil:
		m.Auto = m.Plugin.HasAutoplay && m.Live()
	default:
		if m.Entry.Moves == m.Replay.Whole.Moves {
			m.Seek(0)
		}
		m.Auto = m.Replay.Whole.Moves != ""
	}
}
