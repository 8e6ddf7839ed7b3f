package guessview

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// DailyHeading names a game's daily deal, or is "" if it is none.
func DailyHeading(entry save.Entry) string {
	date, isDaily := replay.DailyDate(entry.Seed)
	switch {
	case entry.Daily:
		return msgAimDaily.With("date", date)
	case isDaily:
		return msgAimPractice.With("date", date)
	}
	return ""
}
