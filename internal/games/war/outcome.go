package war

import "cardtable/internal/card"

// NoOne stands for a player after a tie or in a draw.
const NoOne = -1

// An Outcome is what one flip caused.
type Outcome struct {
	Up    [2]card.Card
	Tied  bool
	Taker int // who took the pool, or NoOne while a war goes on
	Pool  int // cards taken or, if NoOne took them, now at stake
}

// An Ending is the reason that a game ended.
type Ending uint8

// The endings.
const (
	Unfinished Ending = iota
	AllCards          // one player holds every card
	OutInWar          // one player tied with their last card
	BothOut           // both did: a draw
	Endless           // a position came round again: a draw
)

func (e Ending) String() string {
	return [...]string{"unfinished", "all-cards", "out-in-war", "both-out", "endless"}[e]
}

// A Tally counts a game so far.
type Tally struct {
	Flips       int
	Battles     int
	Ties        int // on screen, these are the wars
	BiggestPool int
}
