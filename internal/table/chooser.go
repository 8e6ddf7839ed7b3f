package table

import (
	"cmp"
	"math/rand/v2"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/stats"
)

// A chooser decides which game a link or a press should open. It owns the
// memory of which game was open last, and of the player's set-ups. It saves no
// game and shows nothing.
type chooser struct {
	host   Host
	store  *save.Store
	random rand.Source
	// undoSetup is the set-up from before the game that Undo would take back, if this tab dealt it.
	undoSetup *Setup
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

// setup is the player's own for a kind of game. Until they choose one, it is
// that of their ordinary game.
func (c *chooser) setup(kind replay.Kind) Setup {
	if chosen, found := c.store.Choices.Get().Setups[kind]; found {
		entry, _ := chosen.Entry() // the store has checked it
		return SetupOf(entry)
	}
	if entry, found := c.store.Slots.Load(save.Slot(kind)); found && entry.Rival == "" {
		return SetupOf(entry)
	}
	return setupFor(replay.Plain(replay.Standard(kind)))
}

func (c *chooser) keepSetup(setup Setup) {
	c.store.Choices.Edit(func(chosen *save.Chosen) { chosen.Setups[setup.Rules.Kind()] = save.SetupOf(setup.entry()) })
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
		instead = c.fresh(c.setup(kind))
	}
	_, today := c.host.Now()
	if todays, _ := c.store.Slots.Load(save.DailySlot(kind, today)); found && !todays.Over() {
		instead.panel = Invitation{}
	}
	return instead
}

// holdsOldDaily reports whether a slot has an earlier day's daily that was never
// begun, or was finished before today.
func (c *chooser) holdsOldDaily(slot save.Slot) bool {
	entry, _ := c.store.Slots.Load(slot)
	now, today := c.host.Now()
	midnight := now - (24*time.Hour - c.host.UntilTomorrow()).Milliseconds()
	return entry.Daily && entry.Date < today && !entry.InProgress() && entry.Ended < midnight
}

// fresh is a new game, in place of whatever its slot holds.
func (c *chooser) fresh(setup Setup) choice {
	entry := setup.entry()
	if current, _ := c.store.Slots.Load(entry.Slot()); current.InProgress() {
		c.undoSetup = new(c.setup(entry.Kind()))
	}
	if setup.chosen {
		c.keepSetup(setup)
	} else if stats.IsPractice(entry) || entry.Rival != "" {
		c.keepSetup(c.setup(entry.Kind())) // before the ordinary game, which may be the only trace of it, goes
	}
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

// accepts reports whether a game has the opponent that is asked for. The usual
// one is not asked for, since a link that names none means that too.
func (s Setup) accepts(game save.Entry) bool {
	return s.Opponent == s.Rules.Traits().Usual || game.Opponent == s.Opponent && game.Rival == s.Rival
}

// daily is the attempt that counts, if the deal can be one. It has a slot of
// its own, so it neither replaces another game nor is replaced.
func (c *chooser) daily(setup Setup) (_ choice, counts bool) {
	entry := setup.entry()
	if entry.Date, _ = replay.DailyDate(entry.Seed); !entry.IsDailyDeal(entry.Date) {
		return choice{}, false
	}
	entry.Daily = true
	_, today := c.host.Now()
	attempt := save.Counted(c.store.Dailies())[entry.Slot()]
	switch _, open := c.store.Slots.Load(entry.Slot()); {
	case attempt.Over():
	case open && (setup.accepts(attempt) || attempt.Begun() && setup.Rival == ""):
		return choice{entry: attempt}, true
	case !attempt.Begun() && entry.Date == today:
		entry.Coached = attempt.Coached
		return c.begin(entry), true
	}
	return choice{}, false
}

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
		setup.Names = c.setup(link.Kind()).Names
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
			setup = c.setup(link.Kind())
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
