package hilotable

import (
	"math/rand/v2"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Options are the engine's form of the rules of Higher or Lower.
func Options(rules replay.Rules) hilo.Options { return hilo.Options(rules.(replay.HiLo)) }

// Against seats an opponent, and with them the right number of players.
func Against(setup table.Setup, opponent replay.Opponent) table.Setup {
	options := Options(setup.Rules)
	options.Players = hilo.MaxPlayers
	if opponent == replay.Nobody {
		options.Players = 1
	}
	setup.Rules, setup.Opponent = replay.HiLo(options), opponent
	return setup
}

// Opening is a seed that deals the card which the loader has shown, given in
// notation, or "" if it has shown none.
func Opening(shown string, random rand.Source) card.Seed {
	first, err := card.Parse(shown)
	if err != nil {
		return ""
	}
	return hilo.SeedOpeningWith(first, random)
}

var levelTags = map[hilo.Strategy]words.Message{
	hilo.Coin: words.AgainstCoin, hilo.Middle: words.AgainstMiddle, hilo.Counter: words.AgainstCounter,
}

func tags(setup table.Setup) []string {
	o := Options(setup.Rules)
	list := []string{levelTags[hilo.Strategy(setup.Opponent)].String()}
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
