package words

import (
	"testing"

	"cardtable/internal/card"
)

func same(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBlanksAndPlurals(t *testing.T) {
	same(t, Message("{a} {a:card|cards}, {b} {b:flip|flips}").With("b", 1, "a", 4), "4 cards, 1 flip")
	same(t, CardShowing.With("card", card.New(card.King, card.Stars)), "King of stars is showing.")
	same(t, WatchReplay.String(), "Replay")
	same(t, Sentences("", "One.", "", "Two."), "One. Two.")
}

func TestPlayersTextStaysText(t *testing.T) {
	same(t, Wins.About(Player{Name: "{n} #1"}, "n", 10), "{n} #1 wins!")
	same(t, Wins.About(Player{}), "You win!")
}

type zeroIsSingular struct{ plainFormats }

func (zeroIsSingular) IsSingular(n int) bool { return n < 2 }

func TestALanguageReordersBlanksAndFallsBackOnEnglish(t *testing.T) {
	defer Use(language)
	Use(Language{Messages: map[Message]string{ReplayPlace: "{moves} / {at} {at:a|b}"}, Formats: zeroIsSingular{}})
	same(t, ReplayPlace.With("at", 0, "moves", 3), "3 / 0 a")
	same(t, Menu.String(), "Menu")
}
