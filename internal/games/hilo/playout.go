package hilo

import (
	"math/rand/v2"

	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// PlayOut has a strategy play a whole deal, in every seat, and returns the number of guesses that it took.
func PlayOut(strategy guessing.Strategy, options Options, seed card.Seed, coin rand.Source) int {
	g := New(options, seed)
	for {
		guess := strategy.Choose(g.View().Question(), coin)
		if _, err := g.Guess(guess); err != nil {
			return g.moves
		}
	}
}
