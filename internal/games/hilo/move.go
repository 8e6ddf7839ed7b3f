package hilo

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// A Verdict is what a guess came to.
type Verdict uint8

// The verdicts. Point and Win are right guesses too.
const (
	Right Verdict = iota
	Point
	Win
	Tie
	Miss
)

func (v Verdict) String() string {
	return [...]string{"right", "point", "win", "tie", "miss"}[v]
}

// Held reports whether the guess was right.
func (v Verdict) Held() bool { return v <= Win }

// An Outcome is everything that one guess caused.
type Outcome struct {
	Player   int
	Guess    guessing.Guess
	Against  card.Card // the face-up card that the guess was about
	Turned   card.Card
	Position int // of Turned in the row
	Verdict  Verdict
	Lost     int  // points wiped by a tie
	Shuffled bool // the deck ran out and every row was dealt again
}

// Replaced is how many cards, from the left of the row, the guess sent away.
func (o Outcome) Replaced() int {
	if o.Verdict == Point || o.Verdict == Tie {
		return RowSize
	}
	if o.Verdict == Miss {
		return o.Position + 1
	}
	return 0
}
