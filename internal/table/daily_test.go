package table

import (
	"testing"

	"cardtable/internal/replay"
)

func TestDailyResumesButDoesNotRestart(t *testing.T) {
	b := open(t, hiloLink)
	b.guesses("hh")
	b.PlayDaily(b.date)
	same(t, "seed", b.Game.Seed, "daily-2026-03-07")
	b.guesses("h")
	b.LeaveDaily()
	same(t, "the ordinary game", b.Game.Guesses, "hh")
	b.NewGame()
	b.Open("seed=daily-2026-03-07")
	same(t, "the attempt", b.Game.Guesses, "h")

	b.winHiLo()
	attempt := b.Game
	b.PlayDaily(b.date)
	same(t, "a second try counts", b.Game.Daily, false)
	b.winHiLo()
	same(t, "the attempt that counts", b.Daily().Attempt, attempt)
}

func TestDailyCountsForTheDayItWasStarted(t *testing.T) {
	b := open(t, "seed=daily-2026-03-07")
	b.guesses("h")
	b.date = "2026-03-08"
	same(t, "today started", b.Daily().Started, false)
	same(t, "earlier attempts", len(b.Daily().Earlier), 1)
	b.winHiLo()
	same(t, "streak", b.Daily().Streak, 1)
	b.PlayDaily(b.date)
	b.winHiLo()
	same(t, "streak", b.Daily().Streak, 2)

	b.date = "2026-03-07" // the clock is put back
	b.PlayDaily(b.date)
	same(t, "counts again", b.Game.Daily, false)
	b.date = "2026-03-11"
	same(t, "streak after a gap", [2]int{b.Daily().Streak, b.Daily().Best}, [2]int{0, 2})
}

func TestOtherDaysAndOtherRulesArePractice(t *testing.T) {
	for _, link := range []string{"seed=daily-2026-03-06", "seed=daily-2026-03-08", "seed=daily-2026-03-07&points=1"} {
		b := open(t, link)
		same(t, link, b.Game.Daily, false)
	}
}

func TestSwitchComesBackToTheDailyEvenAfterAReload(t *testing.T) {
	b := open(t, "")
	b.PlayDaily(b.date)
	b.guesses("h")
	b.Switch(replay.War)
	b = b.another()
	b.Switch(replay.HiLo)
	same(t, "daily", b.Game.Daily, true)
}
