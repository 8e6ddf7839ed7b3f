package table

import (
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// forLink is what a link asks for.
func (d *dealer) forLink(link replay.Link) choice {
	byPast := func(choose func(replay.Link, save.Past) choice) choice {
		return d.byPast(link.Deal(), func(past save.Past) choice { return choose(link, past) })
	}
	switch {
	case link.Rival != "" && link.Finished():
		return byPast(d.forReply)
	case link.Moves != "":
		return byPast(d.forReplay)
	case link.Rival != "":
		return byPast(d.forChallenge)
	case link.Seed != "":
		return d.forSeed(d.setupOfLink(link))
	case link.HasGame || link.HasOptions:
		return d.forRules(link)
	case link.Coach:
		return d.ofKind(link.Kind())
	}
	return d.latest()
}

// setupOfLink is a link's rules and deal, with the player's own names. Those do not move to other seats.
func (d *dealer) setupOfLink(link replay.Link) Setup {
	setup := setupOfDeal(link.Script)
	own := d.presets.of(link.Kind())
	if !isSeated(setup.Rules) || setup.Rules == own.Rules {
		setup.Names = own.Names
	}
	return setup
}

// forRules is a game by a link that has no seed. Following one that sets options is a way to choose them.
func (d *dealer) forRules(link replay.Link) choice {
	setup := d.setupOfLink(link)
	setup.chosen = link.HasOptions
	if !link.HasOptions && d.presets.has(link.Kind()) {
		setup = d.presets.of(link.Kind())
	}
	return d.resumeOrDeal(setup, func(saved save.Entry) bool {
		// A link that names only the game is content with whatever is in progress.
		return rulesFragment(saved.Script) == link.Fragment() || !link.HasOptions && saved.InProgress()
	})
}

// forOpening is the game that the loader began. Another tab may have saved one
// meanwhile, which gives way only if it has no moves and the opening has some.
func (d *dealer) forOpening(opening Opening) choice {
	entry := save.Entry{Script: replay.Plain(d.games.Of(replay.DefaultKind).Rules)}
	entry.Seed = opening.Seed
	entry.Moves = opening.Moves
	entry.Elapsed = opening.Elapsed.Truncate(time.Millisecond)
	saved, found := d.store.Slots.Load(entry.Slot())
	switch {
	case found && entry.Moves == "":
		return choice{entry: saved}
	case found && saved.Moves != "":
		return choice{entry: saved, notice: words.PlayedElsewhere}
	}
	return d.begin(entry)
}
