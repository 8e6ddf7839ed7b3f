package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// Daily is how the player stands with the daily deal.
type Daily struct {
	Date         replay.Date
	Attempt      save.Game
	Started      bool
	Finished     bool
	Streak, Best int
	Earlier      []save.Game // attempts of other days that can still be finished
}

// Daily reads the date afresh each time, since a tab may be open for days.
func (t *Table) Daily() Daily {
	defer t.collectNotices()
	var d Daily
	_, d.Date = t.host.Now()
	d.Attempt, d.Started = t.store.DailyAttempt(d.Date)
	d.Finished = d.Started && finished(d.Attempt)
	d.Streak, d.Best = t.store.DailyStreak(d.Date)
	for _, game := range t.store.UnfinishedDailies() {
		if game.Date != d.Date {
			d.Earlier = append(d.Earlier, game)
		}
	}
	return d
}

// PlayDaily opens the deal of a date: as the attempt that counts if it can
// be, and otherwise as practice.
func (t *Table) PlayDaily(date replay.Date) {
	game := standardGame(replay.HiLo)
	game.Seed = replay.DailySeed(date)
	t.Deal(game)
}

// LeaveDaily goes back to the ordinary game of Higher or Lower.
func (t *Table) LeaveDaily() {
	t.resume(save.HiLoSlot)
	t.tidyAddress()
}

// openDaily starts or resumes the attempt that counts, if the deal can be one.
// It has a slot of its own, so no other game can replace it or it them.
func (t *Table) openDaily(deal replay.Game) bool {
	date, isDaily := replay.DailyDate(deal.Seed)
	if !isDaily || deal.Rules() != replay.Default(replay.HiLo) {
		return false
	}
	_, today := t.host.Now()
	switch attempt, started := t.store.DailyAttempt(date); {
	case started && !finished(attempt):
		t.resume(attempt.Slot())
	case !started && date == today:
		t.begin(save.Game{Game: deal, Daily: true, Date: date})
	default:
		return false
	}
	return true
}
