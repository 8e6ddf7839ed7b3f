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
	same(t, TypicalLength.With("flips", 1, "cards", 4), "4 cards. A typical game takes about 1 flip.")
	same(t, CardShowing.With("card", card.New(card.King, card.Stars)), "King of stars is showing.")
	same(t, WatchReplay.String(), "Replay")
	same(t, Sentences("", "One.", "", "Two."), "One. Two.")
}

func TestPlayersTextStaysText(t *testing.T) {
	same(t, WinsWar.About(Player{Name: "{n} #1"}, "n", 10), "{n} #1 wins the war and 10 cards.")
	same(t, WinsWar.About(Player{}, "n", 10), "You win the war and 10 cards.")
}

type zeroIsSingular struct{ plainFormats }

func (zeroIsSingular) IsSingular(n int) bool { return n < 2 }

func TestALanguageReordersBlanksAndFallsBackOnEnglish(t *testing.T) {
	defer Use(language)
	Use(Language{Messages: map[Message]string{PointsTo: "{other} / {n} {n:a|b}"}, Formats: zeroIsSingular{}})
	same(t, PointsTo.With("n", 0, "other", 3), "3 / 0 a")
	same(t, Higher.String(), "Higher")
}
