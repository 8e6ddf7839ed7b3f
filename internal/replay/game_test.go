package replay

import (
	"testing"

	"cardtable/internal/card"
)

func mustParse(t *testing.T, fragment string) Game {
	t.Helper()
	link, err := ParseLink(fragment)
	if err != nil {
		t.Fatal(err)
	}
	return link.Game
}

func TestPartsOfAGame(t *testing.T) {
	guesses, flips := mustParse(t, "points=2&seed=a&moves=hlh"), mustParse(t, "game=war&seed=a&moves=9")
	for want, got := range map[string]Game{
		"points=2&seed=a&moves=hl":  guesses.Upto(2),
		"points=2&seed=a&moves=hlh": guesses.Upto(99),
		"points=2&seed=a":           guesses.Deal(),
		"points=2":                  guesses.Rules(),
		"game=war&seed=a&moves=4":   flips.Upto(4),
		"game=war&seed=a":           flips.Upto(-1),
	} {
		if got != mustParse(t, want) {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
	if !guesses.Continues(guesses.Upto(2)) || guesses.Upto(2).Continues(guesses) ||
		guesses.Continues(mustParse(t, "points=2&seed=a&moves=l")) {
		t.Error("Continues does not follow the moves")
	}
}

func TestPlay(t *testing.T) {
	if table, err := mustParse(t, finished).PlayHiLo(); err != nil || !table.Over() {
		t.Errorf("the finished game is not over: %v", err)
	}
	if table, err := mustParse(t, "game=war&ranks=3&seed=v3&moves=3").PlayWar(); err != nil || table.Ending().String() != "both-out" {
		t.Errorf("the drawn game is not drawn: %v", err)
	}
	if _, err := Default(HiLo).PlayWar(); err == nil {
		t.Error("Higher or Lower was played as War")
	}
	if _, err := (Game{Kind: HiLo}).PlayHiLo(); err == nil {
		t.Error("a game with no options was played")
	}
}

func TestAddDays(t *testing.T) {
	for from, want := range map[Date]Date{
		"2028-02-28": "2028-02-29", "2027-02-28": "2027-03-01", "2026-12-31": "2027-01-01", "2026-02-30": "", "": "",
	} {
		if got := from.AddDays(1); got != want {
			t.Errorf("the day after %q is %q, want %q", from, got, want)
		}
	}
}

func TestDailySeeds(t *testing.T) {
	if got := DailySeed("2026-03-08"); got != "daily-2026-03-08" {
		t.Errorf("DailySeed = %q", got)
	}
	for seed, want := range map[card.Seed]Date{
		"daily-2026-03-08": "2026-03-08", "daily-2026-3-8": "", "daily-2026-13-01": "", "2026-03-08": "",
	} {
		if got, ok := DailyDate(seed); got != want || ok != (want != "") {
			t.Errorf("DailyDate(%q) = %q, %v", seed, got, ok)
		}
	}
}
