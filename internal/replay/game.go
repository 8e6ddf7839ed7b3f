// Package replay describes a game by its options, seed and moves, and writes
// and reads that description as a link.
package replay

import (
	"errors"
	"fmt"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/war"
)

// A Kind is one of the two games. Its value is its name in a link.
type Kind string

// The games.
const (
	HiLo Kind = "hilo"
	War  Kind = "war"
)

// MaxMoves is the length of the longest game that can be replayed.
const MaxMoves = 100_000

var errTooManyMoves = fmt.Errorf("moves must be at most %d", MaxMoves)

// A Game fixes a game completely. The fields of the other Kind are zero, so
// games compare with ==.
type Game struct {
	Kind    Kind
	Seed    card.Seed
	HiLo    hilo.Options
	War     war.Options
	Guesses string // of Higher or Lower, a hilo.Guess a byte
	Flips   int    // of War
}

// Default returns the standard rules of a game, with no seed.
func Default(kind Kind) Game {
	if kind == War {
		return Game{Kind: War, War: war.Default()}
	}
	return Game{Kind: HiLo, HiLo: hilo.Default()}
}

// Moves is the number of guesses or flips.
func (g Game) Moves() int { return len(g.Guesses) + g.Flips }

// Upto returns the game as it stood after at most that many moves.
func (g Game) Upto(moves int) Game {
	moves = max(moves, 0)
	g.Guesses = g.Guesses[:min(moves, len(g.Guesses))]
	g.Flips = min(moves, g.Flips)
	return g
}

// Deal returns the game without its moves.
func (g Game) Deal() Game { return g.Upto(0) }

// Rules returns the game without its seed and moves.
func (g Game) Rules() Game { return Game{Kind: g.Kind, HiLo: g.HiLo, War: g.War} }

// Continues reports whether g is the earlier game with zero or more moves added.
func (g Game) Continues(earlier Game) bool { return g.Upto(earlier.Moves()) == earlier }

// PlayHiLo deals a game of Higher or Lower and makes its guesses.
func (g Game) PlayHiLo() (*hilo.Game, error) {
	if err := g.checkPlayable(HiLo); err != nil {
		return nil, err
	}
	table := hilo.New(g.HiLo, g.Seed)
	for i := range len(g.Guesses) {
		if table.Over() {
			return nil, errAfterEnd(g.Moves(), i)
		}
		if _, err := table.Guess(hilo.Guess(g.Guesses[i])); err != nil {
			return nil, fmt.Errorf("moves must be h or l, but move %d is %s", i+1, Quote(string([]rune(g.Guesses[i:])[0])))
		}
	}
	return table, nil
}

// PlayWar deals a game of War and makes its flips.
func (g Game) PlayWar() (*war.Game, error) {
	if err := g.checkPlayable(War); err != nil {
		return nil, err
	}
	table := war.New(g.War, g.Seed)
	for i := range g.Flips {
		if _, err := table.Flip(); err != nil {
			return nil, errAfterEnd(g.Moves(), i)
		}
	}
	return table, nil
}

func (g Game) checkPlayable(kind Kind) error {
	switch {
	case g.Kind != kind:
		return fmt.Errorf("game must be %s, not %s", kind, Quote(string(g.Kind)))
	case kind == HiLo && g.Flips != 0, kind == War && g.Guesses != "":
		return errors.New("moves are those of the other game")
	case g.Moves() > MaxMoves:
		return errTooManyMoves
	case g.Flips < 0:
		return fmt.Errorf("moves must be 0 or more, not %d", g.Flips)
	}
	return g.validateOptions()
}

func errAfterEnd(moves, end int) error {
	return fmt.Errorf("moves go on after the end: there are %d, but the game is over after %d", moves, end)
}
