package save

import "testing"

func streak(s *Store, day int) [2]int {
	current, best := s.DailyStreak(firstDate.AddDays(day))
	return [2]int{current, best}
}

func TestDailyStreak(t *testing.T) {
	s := Open(Memory{})
	mustSave(t, s, daily(0, 0), daily(1, 1), daily(2, 2), upto(daily(3, 3), 2), daily(4, 4), daily(5, 5))
	for day, want := range map[int][2]int{2: {3, 3}, 3: {3, 3}, 5: {2, 3}, 6: {2, 3}, 7: {0, 3}} {
		check(t, string(firstDate.AddDays(day)), streak(s, day), want)
	}
	check(t, "unfinished", s.UnfinishedDailies(), []Entry{upto(daily(3, 3), 2)})

	// It counts for the day on which it was started, whenever it is finished.
	mustSave(t, s, daily(3, 3))
	check(t, "streak", streak(s, 5), [2]int{6, 6})
	check(t, "unfinished", s.UnfinishedDailies(), nil)
}

func TestADailyCanBeResumedButNotRestarted(t *testing.T) {
	storage, first := Memory{}, upto(daily(1, 0), 1)
	s := Open(storage)
	mustSave(t, s, first, game(2, "seed=other&moves=h"))
	check(t, "restarted", [2]bool{s.Save(daily(3, 0)), Open(storage).Save(daily(3, 0))}, [2]bool{})
	attempt, _ := s.DailyAttempt(firstDate)
	check(t, "attempt", attempt, first)
	if g, ok := s.DailyAttempt(firstDate.AddDays(1)); ok {
		t.Errorf("the next day has the attempt %+v", g)
	}
}

func TestDailySlotsDoNotPileUp(t *testing.T) {
	const days = 40
	s, left := Open(Memory{}), upto(daily(0, 0), 2)
	mustSave(t, s, left)
	for day := 1; day < days; day++ {
		mustSave(t, s, daily(day, day))
	}
	check(t, "slots", len(s.disk.keys(slotPrefix)), maxDailySlots)
	check(t, "games", played(s), days)
	check(t, "streak", streak(s, days), [2]int{days - 1, days - 1})
	attempt, _ := s.DailyAttempt(firstDate)
	check(t, "the attempt whose slot has gone", attempt, left)
}

func TestOneAttemptADayCountsAfterAnImport(t *testing.T) {
	early, late := daily(1, 0), daily(2, 0)
	for name, c := range map[string]struct{ here, there, counts Entry }{
		"earlier here":              {early, late, early},
		"earlier there":             {late, early, early},
		"finished only here":        {late, upto(early, 2), late},
		"finished only there":       {upto(early, 2), late, late},
		"the same, finished there":  {upto(early, 2), early, early},
		"unfinished on either side": {upto(late, 2), upto(early, 2), upto(late, 2)},
	} {
		t.Run(name, func(t *testing.T) {
			here, there := Open(Memory{}), Open(Memory{})
			mustSave(t, here, c.here)
			mustSave(t, there, c.there)
			mustImport(t, here, there.Export(), 1)
			attempt, _ := here.DailyAttempt(firstDate)
			check(t, "attempt", attempt, c.counts)
			for _, e := range here.Records()[0].Recent {
				check(t, e.ID+" is marked daily", e.Daily, e.ID == c.counts.ID)
			}
		})
	}
}
