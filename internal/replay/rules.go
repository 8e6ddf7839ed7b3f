package replay

import (
	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/war"
)

// Games lists the standard rules of every game. A link that names none means the first.
var Games = []Rules{HiLo(hilo.Default()), War(war.Default())}

// A Kind is a game's name in links and saves.
type Kind string

// Rules are one game's options, and that game's adapter. They compare with ==.
type Rules interface {
	Kind() Kind
	// Opponents lists who can play second. A link implies the first.
	Opponents() []Opponent
	// TakesBoth reports whether two friends each make half of every move.
	TakesBoth() bool

	// edit passes pointers to a copy of the options, and returns the copy, checked.
	edit(change func([]field)) (Rules, error)
	// readMoves and writeMoves convert between a link's moves and a Script's.
	readMoves(text string) (string, error)
	writeMoves(moves string) string
	start(seed card.Seed) engine
}

// An engine is a game being played, whatever its kind.
type engine interface {
	// move makes a move or, if it is illegal, returns the legal ones.
	move(letter byte) (allowed []string)
	result() Result
}

// Standard returns a game's standard rules, or nil if there is no such game.
func Standard(kind Kind) Rules {
	for _, rules := range Games {
		if rules.Kind() == kind {
			return rules
		}
	}
	return nil
}

// An Opponent is who plays second: one of these, or the name of the strategy
// that the computer follows.
type Opponent string

// The opponents that are not strategies.
const (
	Nobody   Opponent = ""
	Friend   Opponent = "friend"
	Computer Opponent = "computer" // in a game that has no strategy
)

// IsComputer reports whether the opponent is not a person.
func (o Opponent) IsComputer() bool { return o != Nobody && o != Friend }
