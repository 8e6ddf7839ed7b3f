package guessview

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/stats"
	"cardtable/internal/words"
)

// Heading says that a game is a daily deal, practice or a rematch. It is "" for an ordinary game.
func Heading(entry save.Entry) string {
	date, isDaily := replay.DailyDate(entry.Seed)
	isPractice := stats.IsPractice(entry) && !entry.Theirs
	switch {
	case isDaily && isPractice:
		return msgAimPractice.With("date", date)
	case isDaily:
		return msgAimDaily.With("date", date)
	case isPractice:
		return words.Practice.String()
	case entry.Rematch && entry.Names[1] != "":
		return words.RematchWith.With("name", words.Player{Name: entry.Names[1]})
	}
	return ""
}
