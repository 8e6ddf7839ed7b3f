package site

import (
	"fmt"
	"slices"
	"strings"

	"cardtable/internal/card"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// openings is the pool that web/loader/opening.js plays from.
type openings struct {
	Seed string `json:"seed"` // with the opening's number to follow
	// Rows has, for each opening, a character for each card, counted from "0", then the
	// initial of the verdict on each guess of higher, and the same for lower.
	Rows []string `json:"rows"`
}

func workOutOpenings() openings {
	pool := openings{Seed: strings.TrimSuffix(string(hilo.OpeningSeed(0)), "0")}
	for n := range hilo.Openings {
		var row []byte
		opening := hilo.OpeningOf(hilo.OpeningSeed(n))
		for _, c := range opening.Cards {
			row = append(row, '0'+byte(c))
		}
		for _, verdict := range slices.Concat(opening.Higher[:], opening.Lower[:]) {
			row = append(row, verdict.String()[0])
		}
		pool.Rows = append(pool.Rows, string(row))
	}
	return pool
}

// openingSentences has the table tell each guess of a first row, with blanks for
// its two cards. The keys are the guess, the verdict's initial and the position: "hr1".
func openingSentences() map[string]string {
	turned, against := card.New(card.King, card.Spades), card.New(card.Ace, card.Hearts)
	blanks := strings.NewReplacer(words.Card(turned), "{card}", words.Card(against), "{before}")
	sentences := map[string]string{}
	for position := 1; position < hilo.RowSize; position++ {
		held := hilo.Right
		if position == hilo.RowSize-1 {
			held = hilo.Point
		}
		for _, guess := range []hilo.Guess{hilo.Higher, hilo.Lower} {
			for _, verdict := range []hilo.Verdict{held, hilo.Miss, hilo.Tie} {
				out := hilo.Outcome{Guess: guess, Against: against, Turned: turned, Position: position, Verdict: verdict}
				sentences[fmt.Sprintf("%c%.1s%d", guess, verdict, position)] = blanks.Replace(hilotable.Tell(out, 1, table.Setup{}))
			}
		}
	}
	return sentences
}
