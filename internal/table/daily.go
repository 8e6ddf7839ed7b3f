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
		if own := t.chooser.setup(kind); own.Rules == setup.Rules && (!waiting || attempt.Over()) {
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
