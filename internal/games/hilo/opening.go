package hilo

import (
	"strconv"

	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// Openings is how many deals a first visit can get. Their first rows are worked
// out when the site is built, so that the page can play one before the engine arrives.
const Openings = 512

// OpeningSeed is the seed of one of those deals, counted from 0.
func OpeningSeed(n int) card.Seed { return card.Seed("opening-" + strconv.Itoa(n)) }

// An Opening is the first row of a standard game, and what each guess on it leads to.
type Opening struct {
	Cards         [RowSize]card.Card
	Higher, Lower [RowSize - 1]Verdict
}

// OpeningOf works out the opening of a seed.
func OpeningOf(seed card.Seed) Opening {
	g := New(Default(), seed)
	o := Opening{Cards: g.players[0].pCards}
	for i := range RowSize - 1 {
		out := Outcome{Guess: guessing.Higher, Against: o.Cards[i], Turned: o.Cards[i+1], Position: i + 1}
		o.Higher[i] = g.judge(out)
		out.Guess = guessing.Lower
		o.Lower[i] = g.judge(out)
	}
	return o
}
