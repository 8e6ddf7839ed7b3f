package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// forSeed is what the deal of a seed leads to, whichever link or button asked for it.
func (d *dealer) forSeed(setup Setup) choice {
	entry := setup.entry()
	if entry.CanChallenge() {
		return d.byPast(entry.Deal(), func(past save.Past) choice { return d.forDeal(setup, past) })
	}
	return d.resumeOrDeal(setup, func(saved save.Entry) bool {
		return saved.Deal() == entry.Deal() && !saved.Over() && setup.accepts(saved)
	})
}

// forDeal is the one rule for a deal that can be raced. If the player has finished it, they get
// their result, unless they have asked to practise. If they have begun it, they get their game.
// Otherwise it is dealt: as practice if they have met its cards, or else as a game that counts.
func (d *dealer) forDeal(setup Setup, past save.Past) choice {
	result := past.Result()
	if result.Over() && !setup.seen {
		return comparison(setup.join(result))
	}
	playing := past.Playing
	setup.seen = setup.seen || past.Met()
	if playing.Begun() || playing.ID != "" && setup.accepts(playing) && playing.Seen == setup.seen {
		return choice{entry: setup.join(playing)}
	}
	attempt, counts := d.dailyAttempt(setup)
	if counts {
		attempt.Coached = playing.Coached
		return d.begin(attempt)
	}
	return d.dealOrAsk(setup)
}

// comparison shows a finished game's result.
func comparison(entry save.Entry) choice { return choice{entry: entry, watch: true, compare: true} }

// join puts the set-up's challenger, if it has one, into a game of the player's.
func (s Setup) join(entry save.Entry) save.Entry {
	if s.Rival != "" {
		entry.Script = entry.Against(s.Rival)
		entry.Names[1] = s.Names[1]
		entry.Rematch = false
	}
	return entry
}

// challengeOf is the set-up for racing someone's game of a deal.
func challengeOf(deal replay.Script, rival, name string) Setup {
	setup := setupOfDeal(deal.Against(rival))
	setup.Names[1] = name
	return setup
}
