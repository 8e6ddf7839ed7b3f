package table

import (
	"cmp"
	"math/rand/v2"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// A chooser decides which game a link or a press should open. It owns the
// memory of which game was open last. It saves no game and shows nothing.
type chooser struct {
	host   Host
	store  *save.Store
	random rand.Source
	last   map[replay.Kind]save.Slot // where this tab left each kind of game
}

// A choice is a game to put on screen.
type choice struct {
	entry save.Entry
	watch bool
	offer *Offer // a question to ask over it
}

// An Offer is the panel that asks whether a new game may replace the unfinished
// one on screen.
type Offer struct{ setup Setup }

// remember notes the game on screen as the one to come back to.
func (c *chooser) remember(m *Match) {
	if slot, settings := m.Entry.Slot(), c.store.Settings(); m.Replay == nil {
		c.last[m.Entry.Kind()] = slot
		if settings.Table != slot {
			settings.Table = slot
			c.store.SetSettings(settings)
		}
	}
}

// latest is the game that was on screen last, in any tab.
func (c *chooser) latest() choice { return c.inSlot(c.store.Settings().Table) }

// ofKind is the game of one kind that the player left.
func (c *chooser) ofKind(kind replay.Kind) choice {
	if slot := c.last[kind]; slot != "" {
		return c.inSlot(slot)
	}
	// They left it on an earlier visit: take the one that they started last.
	slot := save.Slot(kind)
	latest, _ := c.store.Load(slot)
	for _, daily := range c.store.UnfinishedDailies() {
		if daily.Kind() == kind && daily.Started >= latest.Started {
			latest, slot = daily, daily.Slot()
		}
	}
	return c.inSlot(slot)
}

// inSlot is the game in a slot or, failing that, an ordinary one.
func (c *chooser) inSlot(slot save.Slot) choice {
	if entry, found := c.store.Load(slot); found {
		return choice{entry: entry}
	}
	if rules := replay.Standard(replay.Kind(slot)); rules != nil {
		return c.fresh(setupFor(replay.Script{Rules: rules}))
	}
	return c.inSlot(save.Slot(replay.Games[0].Kind()))
}

// fresh is a new game, in place of whatever its slot holds.
func (c *chooser) fresh(setup Setup) choice { return c.begin(setup.entry()) }

func (c *chooser) begin(entry save.Entry) choice {
	if entry.Seed == "" {
		entry.Seed = card.RandomSeed(c.random)
	}
	started, today := c.host.Now()
	entry.ID, entry.Started, entry.Date = string(card.RandomSeed(c.random)), started, cmp.Or(entry.Date, today)
	// Loading first tells the store that whatever is there is knowingly replaced.
	c.store.Load(entry.Slot())
	return choice{entry: entry}
}

// unless is a new game, unless the game in its slot will do. If that game will
// not do but is in progress, the player is asked.
func (c *chooser) unless(setup Setup, willDo func(current save.Entry) bool) choice {
	switch current, found := c.store.Load(setup.entry().Slot()); {
	case found && willDo(current):
		return choice{entry: current}
	case found && inProgress(current):
		return choice{entry: current, offer: &Offer{setup}}
	}
	return c.fresh(setup)
}

// asking is a new game, but asks before it replaces one in progress.
func (c *chooser) asking(setup Setup) choice {
	return c.unless(setup, func(save.Entry) bool { return false })
}

// seeded is the deal of a seed, resumed if it is in progress. A link names no
// players, so it will take any.
func (c *chooser) seeded(setup Setup, anyPlayers bool) choice {
	deal := setup.entry().Script
	if daily, counts := c.daily(deal); counts {
		return daily
	}
	return c.unless(setup, func(current save.Entry) bool {
		samePlayers := current.Opponent == setup.Opponent && current.Names == setup.Names
		return current.Deal() == deal && (samePlayers || anyPlayers) && !current.Finished()
	})
}

// daily is the attempt that counts, if the deal can be one. It has a slot of
// its own, so it neither replaces another game nor is replaced.
func (c *chooser) daily(deal replay.Script) (_ choice, counts bool) {
	date, isDaily := replay.DailyDate(deal.Seed)
	if !isDaily || deal != replay.DailyDeal(date) {
		return choice{}, false
	}
	_, today := c.host.Now()
	switch attempt, started := c.store.DailyAttempt(date); {
	case started && !attempt.Finished():
		return c.inSlot(attempt.Slot()), true
	case !started && date == today:
		return c.begin(save.Entry{Script: deal, Daily: true, Date: date}), true
	}
	return choice{}, false
}

// forLink is what a link asks for.
func (c *chooser) forLink(link replay.Link) choice {
	switch setup := setupFor(link.Script); {
	case link.Moves != "":
		return choice{entry: save.Entry{Script: link.Script, Opponent: setup.Opponent}, watch: true}
	case link.Seed != "":
		return c.seeded(setup, true)
	case link.HasGame || link.HasOptions:
		return c.unless(setup, func(current save.Entry) bool {
			// A link that names only the game is content with whatever is in progress.
			return current.Rules == link.Rules && fitsLink(current.Opponent, link.Rules) || !link.HasOptions && inProgress(current)
		})
	case link.Coach:
		return c.ofKind(link.Kind())
	}
	return c.latest()
}
