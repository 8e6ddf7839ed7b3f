package partytable

import (
	"cardtable/internal/card"
	"cardtable/internal/games/party"
	"cardtable/internal/guessing/banking"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
	"cardtable/internal/table"
)

// Simulation is Pass the Pot for cmd/sim.
var Simulation = sim.Game{
	Usage: `party
  --seats     penh, or 2 to 6 of p (a person, who sits first), e, n and h (the levels)
  --strategy  hard, normal, easy: the level that the people play as`,
	MovesName:  "moves",
	Strategies: []string{"easy", "normal", "hard"},
	Seats:      func(rules replay.Rules) int { return len(SeatsOf(rules)) },
	Trial: func(rules replay.Rules, level string) sim.Trial {
		return Trial(SeatsOf(rules), party.Player(level[0])) // A level's letter is its initial.
	},
}

// Trial has the seats play a game, with every person playing as one of the levels.
func Trial(seats party.Seats, peopleAs party.Player) sim.Trial {
	return func(seed card.Seed, stats *sim.Stats) {
		game := party.New(len(seats), seed)
		view := game.View()
		moves, ties := 0, 0
		for !view.Over() {
			level := seats.At(view.Turn)
			if level == party.Person {
				level = peopleAs
			}
			out := table.Must(game.Move(level.Choose(view)))
			view = out.After
			moves++
			if out.Verdict == banking.Tie {
				ties++
			}
		}
		stats.Moves.Add(moves)
		stats.Ties.Add(ties)
		stats.Figure("guesses").Add(view.Guesses)
		stats.Wins[view.Turn]++
	}
}
