// Package guessing is what every game of guessing higher or lower has in common:
// a guess, its odds, and the ways of choosing one.
package guessing

import "cardtable/internal/card"

// DeckSize is the number of cards in the one deck that these games use.
const DeckSize = card.Ranks * card.StandardSuits

// A Guess is a move. Its value is the letter that links and saves use.
type Guess byte

// The two guesses.
const (
	Higher Guess = 'h'
	Lower  Guess = 'l'
)

func (g Guess) String() string {
	if g == Higher {
		return "higher"
	}
	return "lower"
}

// Opposite is the other guess.
func (g Guess) Opposite() Guess {
	if g == Higher {
		return Lower
	}
	return Higher
}

// An Order says where the ace stands among the ranks.
type Order int

// The orders.
const (
	AceLow Order = iota
	AceHigh
)

// Value is what a card counts as in this order.
func (o Order) Value(c card.Card) int {
	if o == AceHigh {
		return c.AceHighVal()
	}
	return c.Val()
}

// Lowest is the value of the lowest rank.
func (o Order) Lowest() int {
	if o == AceHigh {
		return 2
	}
	return card.Ace
}
