package stats

import (
	"maps"
	"slices"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// DailyStreak counts consecutive dates with a finished daily deal. The current
// streak ends today or, while today's deal is still to be finished, yesterday.
func DailyStreak(attempts []save.Entry, today replay.Date) (current, best int) {
	runs := map[replay.Date]int{} // the streak that ends on each date
	for _, g := range attempts {
		if g.Daily && g.Over() {
			runs[g.Date] = 1
		}
	}
	for _, date := range slices.Sorted(maps.Keys(runs)) {
		runs[date] += runs[date.AddDays(-1)]
		best = max(best, runs[date])
	}
	return max(runs[today], runs[today.AddDays(-1)]), best
}
