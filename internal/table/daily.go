package table

import (
	"cmp"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// Daily is how the player stands with the daily deal.
type Daily struct {
	Date         replay.Date
	Attempt      save.Entry
	Started      bool
	Finished     bool
	Streak, Best int
	Earlier      []replay.Date // other days whose attempts can still be finished
}

// Daily reads the date afresh each time, since a tab may be open for days.
func (t *Table) Daily() (d Daily) {
	t.act(func() {
		_, d.Date = t.host.Now()
		d.Attempt, d.Started = t.store.DailyAttempt(d.Date)
		d.Finished = d.Started && d.Attempt.Finished()
		d.Streak, d.Best = t.store.DailyStreak(d.Date)
		for _, entry := range t.store.UnfinishedDailies() {
			if entry.Date != d.Date {
				d.Earlier = append(d.Earlier, entry.Date)
			}
		}
	})
	return d
}

// PlayDaily opens the deal of a date, or with "" today's: as the attempt that
// counts if it can be, and otherwise as practice.
func (t *Table) PlayDaily(date replay.Date) {
	_, today := t.host.Now()
	t.Deal(setupFor(replay.DailyDeal(cmp.Or(date, today))))
}

// LeaveDaily goes back to the ordinary game of the same kind.
func (t *Table) LeaveDaily() {
	t.act(func() {
		t.Panel = nil
		t.show(t.chooser.inSlot(save.Slot(t.Match.Entry.Kind())))
	})
}
