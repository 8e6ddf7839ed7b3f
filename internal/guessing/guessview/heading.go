package guessview

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// DailyHeading names a game's daily deal, or is "" if it is none.
func DailyHeading(entry save.Entry) string {
	switch date, isDaily := replay.DailyDate(entry.Seed); {
	case entry.Daily:
		return words.AimDaily.With("date", date)
	case isDaily:
		return words.AimPractice.With("date", date)
	}
	return ""
}
