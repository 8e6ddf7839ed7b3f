package stats

import (
	"maps"
	"slices"
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// longestBridge limits the time between the dailies on either side of a skipped date.
const longestBridge = 48 * time.Hour

// DailyStreak counts consecutive dates with a finished daily deal. Crossing the date line skips
// a date, so one may be missing if the deals around it were finished under 48 hours apart.
// The current streak is the longest that can still go on. The time now is in Unix milliseconds.
func DailyStreak(attempts []save.Entry, now int64, today replay.Date) (current, best int) {
	ends := map[replay.Date][]int64{}
	for _, g := range attempts {
		if g.Daily && g.Over() {
			ends[g.Date] = append(ends[g.Date], g.Ended)
		}
	}
	runs := map[replay.Date]int{} // the streak that ends on each date
	for _, date := range slices.Sorted(maps.Keys(ends)) {
		before := runs[date.AddDays(-1)]
		if bridged(ends[date.AddDays(-2)], ends[date]...) {
			before = max(before, runs[date.AddDays(-2)])
		}
		runs[date] = before + 1
		best = max(best, runs[date])
		// Dates after today count too, since the player may have travelled back from them.
		if date >= today.AddDays(-1) {
			current = max(current, runs[date])
		}
	}
	if bridged(ends[today.AddDays(-2)], now) {
		current = max(current, runs[today.AddDays(-2)])
	}
	return current, best
}

// bridged reports whether any time before a skipped date is close enough to any after it.
func bridged(before []int64, after ...int64) bool {
	for _, start := range before {
		for _, end := range after {
			if max(end-start, start-end) < longestBridge.Milliseconds() {
				return true
			}
		}
	}
	return false
}
