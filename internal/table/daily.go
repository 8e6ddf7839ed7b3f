package table

import (
	"cmp"
	"maps"
	"slices"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/stats"
)

// Daily is how the player stands with the daily deal.
type Daily struct {
	Date         replay.Date
	Attempt      save.Entry
	Streak, Best int
	Earlier      []replay.Date // other days whose attempts can still be finished
}

// Daily reads the date afresh each time, since a tab may be open for days.
func (t *Table) Daily() (d Daily) {
	attempts := t.store.Dailies()
	counted := save.Counted(attempts)
	_, d.Date = t.host.Now()
	d.Attempt = counted[save.DailySlot(d.Date)]
	d.Streak, d.Best = stats.DailyStreak(attempts, d.Date)
	for _, slot := range slices.Sorted(maps.Keys(counted)) {
		if attempt := counted[slot]; attempt.InProgress() && attempt.Date != d.Date {
			if _, open := t.store.Slots.Load(slot); open {
				d.Earlier = append(d.Earlier, attempt.Date)
			}
		}
	}
	return d
}

// PlayDaily opens the deal of a date, or with "" today's: as the attempt that
// counts if it can be, and otherwise as practice.
func (d Dealer) PlayDaily(date replay.Date) {
	_, today := d.table.host.Now()
	d.deal(func() choice { return d.table.chooser.seeded(setupFor(replay.DailyDeal(cmp.Or(date, today)))) })
}

// LeaveDaily goes back to the ordinary game of the same kind.
func (t *Table) LeaveDaily() {
	t.act(func() {
		t.Panel = nil
		t.show(t.chooser.inSlot(save.Slot(t.Match.Entry.Kind())))
	})
}
