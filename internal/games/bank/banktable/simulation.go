package banktable

import (
	"cardtable/internal/card"
	"cardtable/internal/games/bank"
	"cardtable/internal/guessing/banking"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
)

// Simulation is Bank It for cmd/sim.
var Simulation = sim.Game{
	Usage: `bank, against normal
  --strategy  hard, normal, easy`,
	MovesName:  "moves",
	Strategies: []string{string(bank.Easy), string(bank.Normal), string(bank.Hard)},
	Seats:      func(replay.Rules) int { return 2 },
	Trial:      func(_ replay.Rules, level string) sim.Trial { return Trial(bank.Level(level)) },
}

// Trial has a level play, as player 1, against the normal one.
func Trial(level bank.Level) sim.Trial {
	return func(seed card.Seed, stats *sim.Stats) {
		game := bank.New(seed)
		moves, ties := 0, 0
		for {
			out, err := game.Move(level.Choose(game.View()))
			if err != nil {
				break
			}
			moves++
			if out.Verdict == banking.Tie {
				ties++
			}
		}
		total := game.View().Banked
		stats.Moves.Add(moves)
		stats.Ties.Add(ties)
		stats.Figure("total").Add(total)

		_, rival := bank.Normal.Play(seed)
		if total > rival {
			stats.Wins[0]++
		} else if total < rival {
			stats.Wins[1]++
		}
	}
}
