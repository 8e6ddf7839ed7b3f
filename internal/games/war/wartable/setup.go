package wartable

import (
	"cardtable/internal/games/war"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Options are the engine's form of the rules of War.
func Options(rules replay.Rules) war.Options { return war.Options(rules.(replay.War)) }

// Lengths remembers the games played so far to find how long each set of rules typically takes.
type Lengths map[war.Options]*sim.Sample

// Typical is the median number of flips. Until that is known it is 0, and the
// table is set to work it out.
func (l Lengths) Typical(t *table.Table, options war.Options) int {
	if l[options] == nil {
		l[options] = &sim.Sample{Trial: sim.War(options), Games: 600} // enough for a median within about 5%
	}
	if sample := l[options]; !sample.Done() {
		t.Meanwhile(sample.Step)
		return 0
	}
	return l[options].Moves.Percentile(50)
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
