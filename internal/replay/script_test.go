package replay_test

import (
	"strings"
	"testing"

	"cardtable/internal/card"
	. "cardtable/internal/replay"
)

func mustParse(t *testing.T, fragment string) Script {
	t.Helper()
	link, err := catalog.ParseLink(fragment)
	if err != nil {
		t.Fatal(err)
	}
	return link.Script
}

func TestPartsOfAScript(t *testing.T) {
	guesses, flips := mustParse(t, "points=2&seed=a&moves=hlh"), mustParse(t, "game=war&seed=a&moves=9")
	for want, got := range map[string]Script{
		"points=2&seed=a&moves=hl":  guesses.Upto(2),
		"points=2&seed=a&moves=hlh": guesses.Upto(99),
		"points=2&seed=a":           guesses.WithoutMoves(),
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

func TestPlayGivesPlayer1sResult(t *testing.T) {
	for link, want := range map[string]Result{
		"seed=v91&moves=hhhlhhlhhhlhlhll":                          Won,
		"seed=v91&moves=hhh":                                       Unfinished,
		"players=2&seed=v190&moves=lhhllhllhhlhhhlhhhllhlhlhllhlh": Lost,
		"seed=v91&moves=hhhlhhlhhhlhlhll&rival=hhhlhhlhhhlhlhll":   Drawn,
		"game=bank&seed=v5&moves=" + strings.Repeat("h", 51):       Lost,
		"game=bank&seed=v5&moves=hb":                               Unfinished,
		"game=war&seed=v260&moves=38":                              Won,
		"game=war&ranks=3&seed=v3&moves=3":                         Drawn,
	} {
		if got, err := mustParse(t, link).Play(); got.Result != want || err != nil {
			t.Errorf("%s: got %v, %v; want %v", link, got, err, want)
		}
	}
	if _, err := (Script{Rules: catalog.Standard("war"), Seed: "a", Moves: "h"}).Play(); err == nil {
		t.Error("a guess was played in War")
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
