package wartable

import (
	"cardtable/internal/replay"
	"cardtable/internal/sim"
	"cardtable/internal/table"
	"cardtable/internal/war"
	"cardtable/internal/words"
)

// Options are the engine's form of the rules of War.
func Options(rules replay.Rules) war.Options { return war.Options(rules.(replay.War)) }

// Lengths remembers how many flips a game of each set of rules typically takes.
type Lengths map[war.Options]int

// Typical is the median length, which it finds by playing some games.
func (l Lengths) Typical(options war.Options) int {
	const games = 600 // enough for a median within about 5%
	if l[options] == 0 {
		l[options] = sim.WarLengths(options, games).Percentile(50)
	}
	return l[options]
}

func tags(setup table.Setup) (list []string) {
	o, standard := Options(setup.Rules), war.Default()
	if o.Ranks != standard.Ranks {
		list = append(list, words.RanksTag.With("n", o.Ranks))
	}
	if o.Suits != standard.Suits {
		list = append(list, words.SuitsTag.With("n", o.Suits))
	}
	if o.Down != standard.Down {
		list = append(list, words.DownTag.With("n", o.Down))
	}
	if o.Ordered {
		list = append(list, words.OrderedTag.String())
	}
	return list
}
