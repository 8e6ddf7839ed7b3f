// Package banking has the moves of the guessing games in which right guesses grow a pot that can be banked.
package banking

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// A Move is a guess or a bank. Its value is the letter that links and saves use.
type Move byte

// The moves.
const (
	Higher      = Move(guessing.Higher)
	Lower       = Move(guessing.Lower)
	Bank   Move = 'b'
)

func (m Move) String() string {
	if m == Bank {
		return "bank"
	}
	return guessing.Guess(m).String()
}

// A Verdict is what a move came to.
type Verdict uint8

// The verdicts.
const (
	Right Verdict = iota
	Miss
	Tie
	Banked
)

func (v Verdict) String() string { return [...]string{"right", "miss", "tie", "banked"}[v] }

// Judge says how a guess on one card fares when the next is turned. Aces are low.
func Judge(guess Move, against, turned card.Card) Verdict {
	rise := turned.Val() - against.Val()
	switch {
	case rise == 0:
		return Tie
	case (rise > 0) == (guess == Higher):
		return Right
	}
	return Miss
}

// Edge is what a guess would add to a pot less what it would lose, summed over the unseen cards.
func Edge(odds guessing.Odds, guess guessing.Guess, adds, pot int) int {
	right := odds.For(guess)
	return right*adds - (odds.Total()-right)*pot
}
