package replay

import (
	"slices"

	"cardtable/internal/games/hilo"
	"cardtable/internal/games/war"
)

// Games lists the standard rules of every game. A link that names none means the first.
var Games = []Rules{HiLo(hilo.Default()), Bank{}, War(war.Default())}

// A Kind is a game's name in links and saves.
type Kind string

// Rules are one game's options, and that game's adapter. They compare with ==.
type Rules interface {
	Kind() Kind
	Traits() Traits

	// edit passes pointers to a copy of the options, and returns the copy, checked.
	edit(change func([]field)) (Rules, error)
	// readMoves and writeMoves convert between a link's moves and a Script's.
	readMoves(text string) (string, error)
	writeMoves(moves string) string
	start(Script) engine
}

// Traits are what the shared code needs to know about some rules.
type Traits struct {
	Usual     Opponent   // whom a link that names none means
	Others    []Opponent // who else can play second, besides the levels
	Levels    []Opponent // the computer's, weakest first
	TakesBoth bool       // two friends each make half of every move
	HasDaily  bool       // with the standard options
}

// Allow reports whether an opponent can play second.
func (t Traits) Allow(o Opponent) bool {
	return o == t.Usual || slices.Contains(t.Others, o) || slices.Contains(t.Levels, o)
}

// An engine is a game being played, whatever its kind.
type engine interface {
	// move makes a move or, if it is illegal, returns the legal ones.
	move(letter byte) (allowed []string)
	outcome() Outcome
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
	// Challenger is a friend's recorded game: a Script's Rival.
	Challenger Opponent = "rival"
)

// IsComputer reports whether the opponent is not a person.
func (o Opponent) IsComputer() bool { return o != Nobody && o != Friend && o != Challenger }
