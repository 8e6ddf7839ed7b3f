package hilotable

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Options are the engine's form of the rules of Higher or Lower.
func Options(rules replay.Rules) hilo.Options { return hilo.Options(rules.(replay.HiLo)) }

// seat gives the rules the right number of players for an opponent.
func seat(rules replay.Rules, opponent replay.Opponent) replay.Rules {
	options := Options(rules)
	options.Players = hilo.MaxPlayers
	if opponent == replay.Nobody {
		options.Players = 1
	}
	return replay.HiLo(options)
}

func tags(setup table.Setup) (list []string) {
	o := Options(setup.Rules)
	if o.Points != hilo.Default().Points {
		list = append(list, words.ToPointsTag.With("n", o.Points))
	}
	if o.AceHigh {
		list = append(list, words.AceHighTag.String())
	}
	if o.TieIsMiss {
		list = append(list, words.TiesMissTag.String())
	}
	return list
}
