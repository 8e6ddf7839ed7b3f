package table

// An Action is something that happens to a table: most often, what a player has
// asked for. Actions are plain values, and each one's effect is its apply method.
// The files named actions_*.go hold them all.
type Action interface {
	apply(t *Table)
}

// An automaticAction is one that no player asked for, such as a timer's. It does
// not take the lead from another tab. Such an action embeds automatic.
type automaticAction interface{ isAutomatic() }

type automatic struct{}

func (automatic) isAutomatic() {}

// An aimedAction is meant for the cards on screen. It is dropped if another tab
// has changed those meanwhile. Such an action embeds aimed.
type aimedAction interface{ isAimed() }

type aimed struct{}

func (aimed) isAimed() {}
