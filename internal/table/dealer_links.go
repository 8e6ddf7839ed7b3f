package table

import (
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// forLink is what a link asks for.
func (d *dealer) forLink(link replay.Link) choice {
	sender := replay.Names{1: link.From}
	switch {
	case link.Rival != "" && link.Finished():
		// This is a reply to a challenge, so its rival is the reader.
		return choice{entry: save.Entry{Script: link.Swapped(), Names: sender}, watch: true, compare: true}
	case link.Moves != "":
		return choice{entry: save.Entry{Script: link.Script, Names: sender}, watch: true}
	case link.Rival != "":
		return d.forChallenge(link)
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

// forChallenge is a race against a link's rival. One that is saved is shown as it stands, even if it is over.
func (d *dealer) forChallenge(link replay.Link) choice {
	date, _ := replay.DailyDate(link.Seed)
	for _, slot := range []save.Slot{save.DailySlot(link.Kind(), date), save.Slot(link.Kind())} {
		saved, _ := d.store.Slots.Load(slot)
		if saved.WithoutMoves() == link.Script {
			return choice{entry: saved}
		}
	}
	setup := setupOfDeal(link.Script)
	setup.Names[1] = link.From
	return d.forSeed(setup)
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
// meanwhile, which stays unless moves were made here.
func (d *dealer) forOpening(opening Opening) choice {
	entry := save.Entry{Script: replay.Plain(d.games.Of(replay.DefaultKind).Rules)}
	entry.Seed = opening.Seed
	entry.Moves = opening.Moves
	entry.Elapsed = opening.Elapsed.Truncate(time.Millisecond)
	saved, found := d.store.Slots.Load(entry.Slot())
	if found && entry.Moves == "" {
		return choice{entry: saved}
	}
	return d.begin(entry)
}
