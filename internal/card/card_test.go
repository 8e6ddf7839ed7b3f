package card

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func TestCardDescribesItself(t *testing.T) {
	for _, want := range []struct {
		text, src    string
		val, aceHigh int
	}{
		{"AC", "cards/AC.svg", 1, 14},
		{"7H", "cards/7H.svg", 7, 7},
		{"TS", "cards/TS.svg", 10, 10},
		{"KR", "cards/KR.svg", 13, 13},
	} {
		c, err := Parse(want.text)
		if err != nil || c.String() != want.text || c.Src() != want.src ||
			c.Val() != want.val || c.AceHighVal() != want.aceHigh {
			t.Errorf("%+v: got %s, %s, %d, %d, %v", want, c, c.Src(), c.Val(), c.AceHighVal(), err)
		}
	}
}

func TestParseRefusesOtherText(t *testing.T) {
	for _, text := range []string{"", "7", "1H", "7X", "7h", "10H"} {
		if c, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) = %s", text, c)
		}
	}
}

func TestDeckKeepsTheStrongestRanksInOrder(t *testing.T) {
	top, bottom := NewDeck(3, 2).Cut()
	if got := fmt.Sprint([]Deck{top, bottom}); got != "[[AC QC KC] [AD QD KD]]" {
		t.Errorf("got %s", got)
	}
}

func TestParseSeed(t *testing.T) {
	for typed, want := range map[string]Seed{
		"grandma":               "grandma",
		"  Grand _ Ma_1\n":      "grand-ma-1",
		"a--b - c":              "a--b---c",
		strings.Repeat("z", 40): Seed(strings.Repeat("z", 40)),
	} {
		if got, err := ParseSeed(typed); got != want || err != nil {
			t.Errorf("ParseSeed(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
	for typed, cause := range map[string]SeedError{
		" ": {}, "café": {Character: "é"}, "a.b": {Character: "."}, strings.Repeat("z", 41): {Length: 41},
	} {
		if _, err := ParseSeed(typed); !errors.Is(err, cause) {
			t.Errorf("ParseSeed(%q): %v; want %v", typed, err, cause)
		}
	}
}

func TestRandomSeedsAreValidAndDiffer(t *testing.T) {
	source := rand.NewPCG(1, 2)
	drawn := map[Seed]bool{}
	for range 1000 {
		seed := RandomSeed(source)
		if parsed, err := ParseSeed(string(seed)); parsed != seed || err != nil || drawn[seed] {
			t.Fatalf("%q: parsed as %q, %v, repeated %v", seed, parsed, err, drawn[seed])
		}
		drawn[seed] = true
	}
}

func TestShufflePutsEveryCardEverywhereEquallyOften(t *testing.T) {
	const size, shuffles = 52, 26000
	var landed [size][size]float64
	for i := range shuffles {
		deck := NewDeck(Ranks, StandardSuits)
		deck.Shuffle(Seed(strconv.Itoa(i)).Stream("hilo"))
		for place, c := range deck {
			landed[c][place]++
		}
	}
	chiSquared, expected := 0.0, float64(shuffles)/size
	for _, places := range landed {
		for _, count := range places {
			chiSquared += (count - expected) * (count - expected) / expected
		}
	}
	// A fair shuffle gives 52 × 51 = 2652 with a standard deviation of 74.
	if chiSquared < 2350 || chiSquared > 2950 {
		t.Errorf("chi-squared is %.0f", chiSquared)
	}
}
