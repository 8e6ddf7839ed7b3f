package guessing

import "math/rand/v2"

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

// Choose picks a guess. Only Coin draws from coin, which must not be the game's own stream.
func (s Strategy) Choose(q Question, coin rand.Source) Guess {
	const ranksBelowMiddle = 6
	switch {
	case s == Counter:
		return q.Odds().Best()
	case s == Coin && coin.Uint64()&1 == 0:
		return Higher
	case s == Middle && q.Order.Value(q.Showing) <= q.Order.Lowest()+ranksBelowMiddle:
		return Higher
	}
	return Lower
}
