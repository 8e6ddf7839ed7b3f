package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// forDaily is a game's deal of a date: the attempt that counts if it can be, and otherwise practice.
func (d *dealer) forDaily(kind replay.Kind, date replay.Date) choice {
	setup := setupOfDeal(replay.Plain(d.games.Of(kind).Rules))
	setup.Seed = replay.DailySeed(date)
	// It is played at the player's own level, unless an attempt is waiting with an opponent of its own.
	attempt, found := d.store.Slots.Load(save.DailySlot(kind, date))
	waiting := found && !attempt.Over()
	own := d.presets.of(kind)
	if own.Rules == setup.Rules && !waiting {
		setup.Opponent = own.Opponent
	}
	return d.forSeed(setup)
}

// dailyAttempt is the attempt that counts, if the set-up's deal can be one. An attempt
// has a slot of its own, so it neither replaces another game nor is replaced.
func (d *dealer) dailyAttempt(setup Setup) (_ choice, counts bool) {
	entry := setup.entry()
	entry.Date, _ = replay.DailyDate(entry.Seed)
	if !entry.IsDailyDeal(entry.Date) {
		return choice{}, false
	}
	entry.Daily = true
	attempt := save.Counted(d.store.Dailies())[entry.Slot()]
	_, inSlot := d.store.Slots.Load(entry.Slot())
	// An attempt that has begun is resumed whatever its opponent, unless this is a challenge.
	resumes := setup.accepts(attempt) || attempt.Begun() && setup.Rival == ""
	switch {
	case attempt.Over():
		return choice{}, false
	case inSlot && resumes:
		return choice{entry: attempt}, true
	case !attempt.Begun() && entry.Date == d.today():
		entry.Coached = attempt.Coached
		return d.begin(entry), true
	}
	return choice{}, false
}

// holdsOldDaily reports whether a slot has an earlier day's daily that was never
// begun, or was finished before today.
func (d *dealer) holdsOldDaily(slot save.Slot) bool {
	entry, _ := d.store.Slots.Load(slot)
	return entry.Daily && entry.Date < d.today() && !entry.InProgress() && entry.Ended < d.calendar.StartOfToday()
}

// afterOldDaily is an unfinished ordinary game, under an invitation to today's deal if that is still to play.
func (d *dealer) afterOldDaily(kind replay.Kind) choice {
	ordinary, found := d.store.Slots.Load(save.Slot(kind))
	c := choice{entry: ordinary}
	if !found || ordinary.Over() {
		c = d.newGame(d.presets.of(kind))
	}
	todays, _ := d.store.Slots.Load(save.DailySlot(kind, d.today()))
	if !todays.Over() {
		c.panel = DailyPanel{}
	}
	return c
}

// noteShown remembers if today's cards are shown outside the attempt that counts, which then sets no bests.
func (d *dealer) noteShown(c choice) {
	if c.entry.IsDailyDeal(d.today()) && (c.watch || !c.entry.Daily) {
		d.store.Slots.MarkSeen(c.entry)
	}
}
