package table

import (
	"slices"
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/words"
)

// A Plugin is what the table needs to know about one kind of game.
type Plugin struct {
	Kind   replay.Kind
	Title  words.Message
	NMoves words.Message // "{n} guesses"
	// Tags say what sets a game's rules apart from the standard ones. It may be nil.
	Tags func(Setup) []string
	// Seat changes the rules to suit an opponent. It is nil if they suit any.
	Seat func(replay.Rules, replay.Opponent) replay.Rules
	// NewDriver deals the match's entry and makes its moves. An entry with no
	// seed is the prerendered table, whose cards are all face down.
	NewDriver func(*Match) Driver

	HasCoach    bool
	HasAutoplay bool
}

// A Driver holds one game's engine, and the scene that shows it. The engine
// moves first and the scene follows in phases, so any animation can be cut short
// without touching the game. The moves that players press are the driver's own
// methods, which its view calls through Table.Press.
type Driver interface {
	// Deal shows the cards of a new game arriving.
	Deal()
	// Move makes a legal move, given as its letter in a script.
	Move(letter byte, pace Pace)
	// Play makes a move by its public name, at once, if it is legal.
	Play(name string)
	// Next is the next move that no person makes, or nil, and the pause before it.
	Next() (move func(), pause time.Duration)
	// Rest brings the scene up to date with the engine.
	Rest()

	Outcome() replay.Outcome
	Status() Status
	// Reason says how a finished game was decided.
	Reason() string
	// Boast is a finished game as a row of emoji, and its score. Neither gives a card away.
	Boast() (picture, score string)
}

// A Status says what just happened.
type Status struct {
	Text  string
	Aside string // what sighted players read from the cards themselves
}

// Plugin returns the plugin of a kind of game.
func (t *Table) Plugin(kind replay.Kind) Plugin {
	return t.plugins[slices.IndexFunc(t.plugins, func(p Plugin) bool { return p.Kind == kind })]
}

// Describe names a game and whatever sets its rules and players apart.
func (p Plugin) Describe(setup Setup) string {
	parts := []string{p.Title.String()}
	if setup.Opponent == replay.Friend {
		parts = append(parts, words.TwoPlayerTag.String())
	}
	if setup.Opponent == replay.Challenger {
		parts = append(parts, words.ChallengeTag.String())
	}
	if level := setup.Level(); level != "" {
		parts = append(parts, words.LevelTag.With("level", level))
	}
	if p.Tags != nil {
		parts = append(parts, p.Tags(setup)...)
	}
	return words.List(parts...)
}

// Against is a set-up with another opponent.
func (p Plugin) Against(setup Setup, opponent replay.Opponent) Setup {
	if setup.Opponent = opponent; p.Seat != nil {
		setup.Rules = p.Seat(setup.Rules, opponent)
	}
	return setup
}

// Count writes a number of moves: "3 guesses".
func (p Plugin) Count(moves int) string { return p.NMoves.With("n", moves) }

// Must unwraps a move that was checked before it was made.
func Must[T any](outcome T, err error) T {
	if err != nil {
		panic(err)
	}
	return outcome
}
