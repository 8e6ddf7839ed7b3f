package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// forDaily is a game's deal of a date.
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

// dailyAttempt is a set-up's game as the daily attempt, and whether it may be that. An attempt has
// a slot of its own, so it neither replaces another game nor is replaced. A friend further east
// may send tomorrow's deal, and racing it must not cost the player tomorrow's attempt.
func (d *dealer) dailyAttempt(setup Setup) (_ save.Entry, counts bool) {
	entry := setup.entry()
	entry.Date, _ = replay.DailyDate(entry.Seed)
	entry.Daily = true
	isDue := entry.Date == d.today() || entry.Rival != "" && entry.Date == d.today().AddDays(1)
	return entry, isDue && !entry.Seen && entry.IsDailyDeal(entry.Date)
}

// practiceToday lists the games whose deal of today can now only be practised.
func (d *dealer) practiceToday() (kinds []replay.Kind) {
	for _, game := range d.games {
		deal := replay.Script{Rules: game.Rules, Seed: replay.DailySeed(d.today())}.Deal()
		if game.Rules.Traits().HasDaily && d.store.Known(deal).OnlyPractice() {
			kinds = append(kinds, game.Kind())
		}
	}
	return kinds
}

// streakNeeds reports whether a script is today's daily deal, on a day that has still to be added to a streak.
func (d *dealer) streakNeeds(script replay.Script) bool {
	if !script.IsDailyDeal(d.today()) {
		return false
	}
	dailies := readDailies(d.store, d.calendar)
	return dailies.Streak > 0 && !dailies.Kept[dailies.Today]
}

// holdsOldDaily reports whether a slot has an earlier day's daily that was never
// begun, or was finished before today.
func (d *dealer) holdsOldDaily(slot save.Slot) bool {
	entry, _ := d.store.Slots.Load(slot)
	return entry.Daily && entry.Date < d.today() && !entry.InProgress() && entry.Ended < d.calendar.StartOfToday()
}

// afterOldDaily is the unfinished ordinary game, or else a new one.
func (d *dealer) afterOldDaily(kind replay.Kind) choice {
	ordinary, found := d.store.Slots.Load(save.Slot(kind))
	if !found || ordinary.Over() {
		return d.newGame(d.presets.of(kind))
	}
	return choice{entry: ordinary}
}
