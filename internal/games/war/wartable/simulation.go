package wartable

import (
	"cardtable/internal/card"
	"cardtable/internal/games/war"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Simulation is War for cmd/sim.
var Simulation = sim.Game{
	Usage: `war
  --ranks     13, or 2 to 13
  --suits     4, 2, 6
  --down      3, 2, 1
  --pickup    shuffled, ordered`,
	MovesName: "flips",
	Endings:   []string{war.AllCards.String(), war.OutInWar.String(), war.BothOut.String(), war.Endless.String()},
	Seats:     func(replay.Rules) int { return 2 },
	Trial:     func(rules replay.Rules, _ string) sim.Trial { return Trial(OptionsOf(rules)) },
}

// Trial plays a game.
func Trial(options war.Options) sim.Trial {
	return func(seed card.Seed, stats *sim.Stats) {
		game := war.New(options, seed)
		game.Finish()
		tally := game.Tally()
		stats.Moves.Add(tally.Flips)
		stats.Ties.Add(tally.Ties)
		stats.Figure("battles").Add(tally.Battles)
		stats.AddEnding(game.Ending().String(), 1)
		if game.Winner() != war.NoOne {
			stats.Wins[game.Winner()]++
		}
	}
}

// NewForecast starts to find how long a game by some rules typically takes.
func NewForecast(rules replay.Rules) table.Forecast {
	const games = 600 // enough for a median within about 5%
	options := OptionsOf(rules)
	return &forecast{Sample: sim.Sample{Trial: Trial(options), Games: games}, cards: options.Cards()}
}

type forecast struct {
	sim.Sample
	cards int
}

func (f *forecast) String() string {
	if !f.Done() {
		return words.Working.String()
	}
	return msgTypicalLength.With("cards", f.cards, "flips", f.Moves.Percentile(50))
}
