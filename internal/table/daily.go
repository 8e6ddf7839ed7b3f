package table

import (
	"cmp"
	"slices"
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/stats"
)

// An Invitation is the panel that asks the player to today's daily deal.
type Invitation struct{}

// Daily is how the player stands with the daily deals.
type Daily struct {
	Date         replay.Date
	Left         time.Duration // until the next deal
	Streak, Best int
	// Attempts are those that count and were finished, or can be.
	Attempts map[save.Slot]save.Entry
}

// Daily reads the date afresh each time, since a tab may be open for days.
func (t *Table) Daily() Daily {
	attempts := t.store.Dailies()
	d := Daily{Left: t.host.UntilTomorrow(), Attempts: save.Counted(attempts)}
	_, d.Date = t.host.Now()
	d.Streak, d.Best = stats.DailyStreak(attempts, d.Date)
	for slot, attempt := range d.Attempts {
		if !attempt.Over() {
			if _, open := t.store.Slots.Load(slot); !open {
				delete(d.Attempts, slot)
			}
		}
	}
	return d
}

// Attempt is the one that counts at a game's deal of a date. With none, it has no ID.
func (d Daily) Attempt(kind replay.Kind, date replay.Date) save.Entry {
	return d.Attempts[save.DailySlot(kind, date)]
}

// Kept reports whether a date's deal of any game was finished.
func (d Daily) Kept(date replay.Date) bool {
	return slices.ContainsFunc(replay.Games, func(rules replay.Rules) bool { return d.Attempt(rules.Kind(), date).Over() })
}

// Waiting lists the earlier days on which a game's attempt was left in progress.
func (d Daily) Waiting(kind replay.Kind) (dates []string) {
	for _, attempt := range d.Attempts {
		if attempt.Kind() == kind && attempt.InProgress() && attempt.Date != d.Date {
			dates = append(dates, string(attempt.Date))
		}
	}
	slices.Sort(dates)
	return dates
}

// PlayDaily opens a game's deal of a date, or with "" today's: as the attempt
// that counts if it can be, and otherwise as practice.
func (d Dealer) PlayDaily(kind replay.Kind, date replay.Date) {
	t := d.table
	d.deal(func() choice {
		_, today := t.host.Now()
		date := cmp.Or(date, today)
		setup := setupFor(replay.Plain(replay.Standard(kind)))
		setup.Seed = replay.DailySeed(date)
		// The player's own level, unless an attempt is waiting with a rival of its own.
		attempt, waiting := t.store.Slots.Load(save.DailySlot(kind, date))
		if own := t.chooser.setups.of(kind); own.Rules == setup.Rules && (!waiting || attempt.Over()) {
			setup.Opponent = own.Opponent
		}
		return t.chooser.seeded(setup)
	})
}

// LeaveDaily goes back to the ordinary game of the same kind.
func (t *Table) LeaveDaily() {
	t.act(func() {
		t.Panel = nil
		t.show(t.chooser.inSlot(save.Slot(t.Match.Entry.Kind())))
	})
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

// holdsOldDaily reports whether a slot has an earlier day's daily that was never
// begun, or was finished before today.
func (c *chooser) holdsOldDaily(slot save.Slot) bool {
	entry, _ := c.store.Slots.Load(slot)
	now, today := c.host.Now()
	midnight := now - (24*time.Hour - c.host.UntilTomorrow()).Milliseconds()
	return entry.Daily && entry.Date < today && !entry.InProgress() && entry.Ended < midnight
}
