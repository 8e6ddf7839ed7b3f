package hilotable

import (
	"math/rand/v2"

	"cardtable/internal/card"
	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
)

// Simulation is Higher or Lower for cmd/sim.
var Simulation = sim.Game{
	Usage: `hilo
  --strategy  counter, middle, coin
  --players   1, 2
  --points    3, or 1 to 5
  --ace       low, high
  --tie       reset, miss`,
	MovesName:  "guesses",
	Strategies: []string{string(guessing.Coin), string(guessing.Middle), string(guessing.Counter)},
	Seats:      func(rules replay.Rules) int { return OptionsOf(rules).Players },
	Trial: func(rules replay.Rules, strategy string) sim.Trial {
		return Trial(OptionsOf(rules), guessing.Strategy(strategy))
	},
}

// Trial has a strategy play every seat.
func Trial(options hilo.Options, strategy guessing.Strategy) sim.Trial {
	return func(seed card.Seed, stats *sim.Stats) {
		var coin rand.Source
		if strategy == guessing.Coin {
			coin = seed.Stream("coin")
		}
		game := hilo.New(options, seed)
		ties := 0
		for {
			out, err := game.Guess(strategy.Choose(game.View().Question(), coin))
			if err != nil {
				break
			}
			if out.Turned.Val() == out.Against.Val() {
				ties++
			}
		}
		stats.Moves.Add(game.Moves())
		stats.Ties.Add(ties)
		stats.Wins[game.Turn()]++
	}
}
