package hilo

import (
	"math/rand/v2"

	"cardtable/internal/card"
)

// A Strategy is a way of guessing. Its value is its public name.
type Strategy string

// The strategies, weakest first.
const (
	Coin    Strategy = "coin"    // guesses at random
	Middle  Strategy = "middle"  // says higher on the lower half of the values
	Counter Strategy = "counter" // follows the exact odds
)

// Strategies lists every strategy, weakest first.
func Strategies() []Strategy { return []Strategy{Coin, Middle, Counter} }

// Choose picks a guess. Only Coin draws from coin, which must not be the
// game's own stream.
func (s Strategy) Choose(v View, coin rand.Source) Guess {
	return s.ChooseOn(v.Showing(), v.Seen, v.Options, coin)
}

// ChooseOn is Choose for any game of guessing on a card.
func (s Strategy) ChooseOn(showing card.Card, seen Seen, options Options, coin rand.Source) Guess {
	var higher bool
	switch s {
	case Coin:
		higher = coin.Uint64()&1 == 0
	case Middle:
		middle := 7
		if options.AceHigh {
			middle = 8
		}
		higher = options.Value(showing) <= middle
	case Counter:
		return seen.Odds(showing, options).Best()
	}
	if higher {
		return Higher
	}
	return Lower
}

// PlayOut has the strategy play a whole deal, in every seat, and returns the
// number of guesses that it took.
func (s Strategy) PlayOut(options Options, seed card.Seed, coin rand.Source) int {
	g := New(options, seed)
	for {
		if _, err := g.Guess(s.Choose(g.View(), coin)); err != nil {
			return g.moves
		}
	}
}
