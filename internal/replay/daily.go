package replay

import (
	"strings"
	"time"

	"cardtable/internal/card"
)

// A Date is a day of the player's calendar, as YYYY-MM-DD. It has no time or
// zone, so clock changes cannot move it, and dates sort as strings.
type Date string

const dailyPrefix = "daily-"

// Valid reports whether the date exists.
func (d Date) Valid() bool {
	_, err := time.Parse(time.DateOnly, string(d))
	return err == nil
}

// AddDays returns the date n days later, or "" if d is not valid.
func (d Date) AddDays(n int) Date {
	day, err := time.Parse(time.DateOnly, string(d))
	if err != nil {
		return ""
	}
	return Date(day.AddDate(0, 0, n).Format(time.DateOnly))
}

// DailySeed is the seed of a date's daily deal.
func DailySeed(d Date) card.Seed { return card.Seed(dailyPrefix + d) }

// DailyDeal is a date's daily deal.
func DailyDeal(d Date) Script { return Script{Rules: Games[0], Seed: DailySeed(d)} }

// DailyDate returns the date whose daily deal the seed is, if it is one.
func DailyDate(seed card.Seed) (Date, bool) {
	if d, ok := strings.CutPrefix(string(seed), dailyPrefix); ok && Date(d).Valid() {
		return Date(d), true
	}
	return "", false
}
