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
	setups *setups
}

// A choice is a game to put on screen.
type choice struct {
	entry   save.Entry
	watch   bool
	compare bool // it is watched to see how a challenge came out
	panel   any  // an Offer or an Invitation to open over it
}

// An Offer is the panel that asks before a game is dealt: whether it may replace
// the unfinished one on screen or, if StartsDaily, be the attempt that counts.
type Offer struct {
	StartsDaily bool
	setup       Setup
}

// remember notes a slot as the one to come back to.
func (c *chooser) remember(slot save.Slot) {
	if chosen := c.store.Choices.Get(); chosen.Table != slot || chosen.Tables[slot.Kind()] != slot {
		c.store.Choices.Edit(func(chosen *save.Chosen) { chosen.Table, chosen.Tables[slot.Kind()] = slot, slot })
	}
}

// latest is the game that was on screen last, in any tab.
func (c *chooser) latest() choice { return c.inSlot(c.store.Choices.Get().Table) }

// ofKind is the game of one kind that the player left.
func (c *chooser) ofKind(kind replay.Kind) choice {
	return c.inSlot(cmp.Or(c.store.Choices.Get().Tables[kind], save.Slot(kind)))
}

// inSlot is the game in a slot or, failing that, an ordinary one.
func (c *chooser) inSlot(slot save.Slot) choice {
	kind := cmp.Or(slot.Kind(), replay.Games[0].Kind())
	entry, found := c.store.Slots.Load(slot)
	if found && !c.holdsOldDaily(slot) {
		return choice{entry: entry}
	}
	ordinary, exists := c.store.Slots.Load(save.Slot(kind))
	instead := choice{entry: ordinary}
	if !exists || found && ordinary.Over() {
		instead = c.fresh(c.setups.of(kind))
	}
	_, today := c.host.Now()
	if todays, _ := c.store.Slots.Load(save.DailySlot(kind, today)); found && !todays.Over() {
		instead.panel = Invitation{}
	}
	return instead
}

// fresh is a new game, in place of whatever its slot holds.
func (c *chooser) fresh(setup Setup) choice {
	entry := setup.entry()
	c.setups.dealing(setup)
	return c.begin(entry)
}

func (c *chooser) begin(entry save.Entry) choice {
	if entry.Seed == "" {
		entry.Seed = card.RandomSeed(c.random)
	}
	started, today := c.host.Now()
	entry.ID, entry.Started, entry.Date = string(card.RandomSeed(c.random)), started, cmp.Or(entry.Date, today)
	return choice{entry: entry}
}

// unless is a new game, unless the game in its slot will do. If that game will
// not do but is in progress, the player is asked.
func (c *chooser) unless(setup Setup, willDo func(current save.Entry) bool) choice {
	switch current, found := c.store.Slots.Load(setup.entry().Slot()); {
	case found && willDo(current):
		return choice{entry: current}
	case found && current.InProgress():
		return choice{entry: current, panel: Offer{setup: setup}}
	}
	return c.fresh(setup)
}

// asking is a new game, but asks before it replaces one in progress.
func (c *chooser) asking(setup Setup) choice {
	return c.unless(setup, func(save.Entry) bool { return false })
}

// seeded is the deal of a seed, resumed if it is in progress.
func (c *chooser) seeded(setup Setup) choice {
	if daily, counts := c.daily(setup); counts {
		return daily
	}
	return c.unless(setup, func(current save.Entry) bool {
		return current.Rules == setup.Rules && current.Seed == setup.Seed && !current.Over() && setup.accepts(current)
	})
}
