package table

import (
	"slices"
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/stats"
)

// Dailies is how the player stands with the daily deals.
type Dailies struct {
	Today        replay.Date
	Left         time.Duration // until the next deal
	Streak, Best int
	// Attempts are those that count and were finished, or can be.
	Attempts map[save.Slot]save.Entry
	// Kept has the dates on which any game's deal was finished.
	Kept map[replay.Date]bool
	// Err is why some attempts may be missing, and the streak too short.
	Err error
	// Reading is true while they may be missing because the database has not yet answered.
	Reading bool

	all []save.Entry // with those that do not count
}

// readDailies reads the date afresh each time, since a tab may be open for days.
func readDailies(store *save.Store, calendar Calendar) Dailies {
	attempts := store.Dailies()
	now, today := calendar.Now()
	d := Dailies{
		Today:    today,
		Left:     calendar.UntilTomorrow(),
		Attempts: save.Counted(attempts),
		Kept:     map[replay.Date]bool{},
		Err:      store.History.DailiesErr(),
		Reading:  !store.History.Answered(),
		all:      attempts,
	}
	d.Streak, d.Best = stats.DailyStreak(attempts, now, today)
	for slot, attempt := range d.Attempts {
		if attempt.Over() {
			d.Kept[attempt.Date] = true
		} else if _, resumable := store.Slots.Load(slot); !resumable {
			delete(d.Attempts, slot)
		}
	}
	return d
}

// knownStreak is the streak, or 0 if that may be wrong.
func (d Dailies) knownStreak() int {
	if d.Err != nil || d.Reading {
		return 0
	}
	return d.Streak
}

// streakAfter is the streak as it was when a slot's attempt ended, or 0 if that may be wrong.
// first is true if no other game's attempt had kept that day already.
func (d Dailies) streakAfter(slot save.Slot) (streak int, first bool) {
	attempt := d.Attempts[slot]
	if d.Err != nil || d.Reading || !attempt.Over() {
		return 0, false
	}
	earlier := slices.DeleteFunc(slices.Clone(d.all), func(g save.Entry) bool {
		return !g.Over() || g.Order >= attempt.Order
	})
	first = !slices.ContainsFunc(earlier, func(g save.Entry) bool { return g.Date == attempt.Date })
	streak, _ = stats.DailyStreak(append(earlier, attempt), attempt.Ended, attempt.Date)
	return streak, first
}

// Attempt is the one that counts at a game's deal of a date. With none, it has no ID.
func (d Dailies) Attempt(kind replay.Kind, date replay.Date) save.Entry {
	return d.Attempts[save.DailySlot(kind, date)]
}

// Waiting lists the earlier days on which a game's attempt was left in progress.
func (d Dailies) Waiting(kind replay.Kind) (dates []replay.Date) {
	for _, attempt := range d.Attempts {
		if attempt.Kind() == kind && attempt.InProgress() && attempt.Date != d.Today {
			dates = append(dates, attempt.Date)
		}
	}
	slices.Sort(dates)
	return dates
}
