package guessview

import (
	"testing"

	"cardtable/internal/games/hilo"
	"cardtable/internal/ui/uitest"
)

func TestGuessButtonsReportToTheirLatestCallback(t *testing.T) {
	var guesses []hilo.Guess
	page := uitest.Mount(t, &GuessButtons{OnGuess: func(hilo.Guess) { t.Error("an old callback was used") }})
	page.Expect("without the coach", page.One("#higher").Text, "Higher")
	page.Update(&GuessButtons{Odds: &hilo.Odds{Higher: 3, Lower: 1}, OnGuess: func(g hilo.Guess) { guesses = append(guesses, g) }})
	page.Expect("with the coach", page.One("#controls").Text, "Higher 75%Lower 25%")
	page.Click("#lower")
	page.Click("#higher")
	page.Expect("guesses", guesses, []hilo.Guess{hilo.Lower, hilo.Higher})
}

func TestLadderShowsWhereTheCardStandsAndTheCoachCounts(t *testing.T) {
	view := hilo.New(hilo.Default(), "v190").View()
	page := uitest.Mount(t, &Ladder{Card: view.Showing(), InPlay: true, Options: hilo.Options{AceHigh: true}})
	page.Expect("ranks", page.One(".rungs").Text, "2345678910JQKA")
	page.Expect("here", page.One(".here").Text, "7")
	page.Expect("odds without the coach", len(page.All("#odds")), 0)
	page.Update(&Ladder{Card: view.Showing(), InPlay: true, Coached: true, Seen: view.Seen})
	page.Expect("hook", page.One("#odds").Attrs["data-same"], "3")
	page.Expect("counts", page.One(".counts").Text, "51 unseen cards: 24 lower, 3 equal, 24 higher")
}
