package main

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/war"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
	"cardtable/internal/words"
)

// A game is what the simulator needs to know about one kind of game.
type game struct {
	title      words.Message
	moves      string   // what it calls them
	strategies []string // weakest first; the strongest is the default
	trial      func(rules replay.Rules, strategy string) sim.Trial
}

var games = map[replay.Kind]game{
	replay.HiLo{}.Kind(): {
		title: words.HiLoTitle, moves: "guesses", strategies: names(hilo.Strategies()),
		trial: func(rules replay.Rules, strategy string) sim.Trial {
			return sim.HiLo(hilo.Options(rules.(replay.HiLo)), hilo.Strategy(strategy))
		},
	},
	replay.Bank{}.Kind(): {
		title: words.BankTitle, moves: "moves", strategies: names(bank.Levels()),
		trial: func(_ replay.Rules, level string) sim.Trial { return sim.Bank(bank.Level(level)) },
	},
	replay.War{}.Kind(): {
		title: words.WarTitle, moves: "flips",
		trial: func(rules replay.Rules, _ string) sim.Trial { return sim.War(war.Options(rules.(replay.War))) },
	},
}

func names[S ~string](strategies []S) (list []string) {
	for _, strategy := range strategies {
		list = append(list, string(strategy))
	}
	return list
}
