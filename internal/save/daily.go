package save

import (
	"maps"
	"slices"
	"strings"

	"cardtable/internal/replay"
)

// maxDailySlots is how many daily deals stay open to be resumed.
const maxDailySlots = 7

// DailyAttempt returns the attempt that counts for a date, finished or not.
func (s *Store) DailyAttempt(d replay.Date) (Entry, bool) {
	r := s.attempts()[d]
	if r == nil {
		return Entry{}, false
	}
	e, err := checkLine(r.line)
	return e.Entry, err == nil
}

// UnfinishedDailies lists the daily deals that can be resumed, oldest first.
func (s *Store) UnfinishedDailies() []Entry {
	var games []Entry
	attempts := s.attempts()
	for _, e := range s.slots(DailySlot("")) {
		if r := attempts[e.Date]; e.Result == replay.Unfinished && r != nil && r.result == replay.Unfinished {
			games = append(games, e.Entry)
		}
	}
	return games
}

// DailyStreak counts consecutive dates whose attempt is finished. The current
// streak ends today or, while today's deal is still to be finished, yesterday.
func (s *Store) DailyStreak(today replay.Date) (current, best int) {
	attempts := s.attempts()
	runs := map[replay.Date]int{} // the streak that ends on each date
	for _, d := range slices.Sorted(maps.Keys(attempts)) {
		if attempts[d].result != replay.Unfinished {
			runs[d] = runs[d.AddDays(-1)] + 1
			best = max(best, runs[d])
		}
	}
	return max(runs[today], runs[today.AddDays(-1)]), best
}

// attempts picks each date's counted attempt. An import can bring a second
// one: then the first finished counts, so that merging never breaks a streak.
func (s *Store) attempts() map[replay.Date]*row {
	attempts := map[replay.Date]*row{}
	for _, r := range s.history(dailyPages) {
		if first := attempts[r.date]; first == nil || first.result == replay.Unfinished && r.result != replay.Unfinished {
			attempts[r.date] = r
		}
	}
	for _, e := range s.slots(DailySlot("")) {
		if first := attempts[e.Date]; first == nil || first.result == replay.Unfinished {
			attempts[e.Date] = e.row()
		}
	}
	return attempts
}

// markPractice clears Daily on the recent attempts that do not count.
func (s *Store) markPractice(records []Record) {
	var attempts map[replay.Date]*row
	for _, record := range records {
		for i, e := range record.Recent {
			if !e.Daily {
				continue
			}
			if attempts == nil {
				attempts = s.attempts()
			}
			counted := attempts[e.Date]
			record.Recent[i].Daily = counted != nil && counted.identity == identify(e.ID, e.Started)
		}
	}
}

// slots returns the games in the slots whose names start with prefix, in order.
func (s *Store) slots(prefix Slot) []Judged {
	var entries []Judged
	for _, key := range s.disk.keys(prefix.key()) {
		if slot := Slot(strings.TrimPrefix(key, slotPrefix)); slot.valid() {
			if e, value := s.peek(slot); value != "" {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

// pruneDailySlots closes the oldest daily slots but the one in use.
func (s *Store) pruneDailySlots(inUse Slot) {
	others := slices.DeleteFunc(s.slots(DailySlot("")), func(e Judged) bool { return e.Slot() == inUse })
	for _, e := range others[:max(len(others)+1-maxDailySlots, 0)] {
		if e.inProgress() {
			s.record(e)
		}
		s.disk.set(e.Slot().key(), "")
	}
}
