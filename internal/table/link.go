package table

import (
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// forOpening is the game that the loader began. Another tab may have saved one
// meanwhile, which stays unless moves were made here.
func (c *chooser) forOpening(opening Opening) choice {
	entry := save.Entry{Script: replay.Plain(replay.Games[0]), Elapsed: opening.Elapsed.Truncate(time.Millisecond)}
	entry.Seed, entry.Moves = opening.Seed, opening.Moves
	if stored, found := c.store.Slots.Load(entry.Slot()); found && entry.Moves == "" {
		return choice{entry: stored}
	}
	return c.begin(entry)
}

// forDeal is a link's deal. A challenge that has been raced shows its result again.
func (c *chooser) forDeal(setup Setup) choice {
	date, _ := replay.DailyDate(setup.Seed)
	for _, slot := range []save.Slot{save.DailySlot(setup.Rules.Kind(), date), setup.entry().Slot()} {
		if raced, _ := c.store.Slots.Load(slot); setup.Rival != "" && raced.Deal() == setup.entry().Script {
			return choice{entry: raced}
		}
	}
	return c.seeded(setup)
}

// forLink is what a link asks for.
func (c *chooser) forLink(link replay.Link) choice {
	setup := setupFor(link.Script)
	if setup.Names[1] = link.From; link.Rival == "" {
		setup.Names = c.setups.of(link.Kind()).Names
	}
	// A link to rules alone is a way to choose them. One to a deal is only a visit.
	setup.chosen = link.HasOptions && link.Seed == ""
	switch {
	case link.Rival != "" && link.Finished(): // a reply, whose rival is the reader
		return choice{entry: save.Entry{Script: link.Swapped(), Names: setup.Names}, watch: true, compare: true}
	case link.Moves != "":
		return choice{entry: save.Entry{Script: link.Script, Names: [2]string{1: link.From}}, watch: true}
	case link.Seed != "":
		return c.forDeal(setup)
	case link.HasGame || link.HasOptions:
		if _, own := c.store.Choices.Get().Setups[link.Kind()]; own && !link.HasOptions {
			setup = c.setups.of(link.Kind())
		}
		return c.unless(setup, func(current save.Entry) bool {
			// A link that names only the game is content with whatever is in progress.
			return rulesFragment(current.Script) == link.Fragment() || !link.HasOptions && current.InProgress()
		})
	case link.Coach:
		return c.ofKind(link.Kind())
	}
	return c.latest()
}
