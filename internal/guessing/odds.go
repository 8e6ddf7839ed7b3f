package guessing

import "cardtable/internal/card"

// Seen is the set of cards that have been face up since the last shuffle.
type Seen uint64

// Add puts a card in the set.
func (s *Seen) Add(c card.Card) { *s |= 1 << c }

// Unseen counts the cards of a value, ace 1 to king 13, that are not in the set.
func (s Seen) Unseen(val int) int {
	count := 0
	for suit := range card.Suit(card.StandardSuits) {
		if s&(1<<card.New(val, suit)) == 0 {
			count++
		}
	}
	return count
}

// A Question is all that a player knows when they guess.
type Question struct {
	Showing card.Card // the card to guess on
	Seen    Seen
	Order   Order
}

// Odds count the unseen cards above, below and equal to the one showing.
// The next card is equally likely to be any of them.
type Odds struct{ Higher, Lower, Same int }

// Odds returns the exact odds of each guess.
func (q Question) Odds() Odds {
	var odds Odds
	showing := q.Order.Value(q.Showing)
	for val := card.Ace; val <= card.King; val++ {
		unseen := q.Seen.Unseen(val)
		value := q.Order.Value(card.New(val, card.Clubs))
		switch {
		case value > showing:
			odds.Higher += unseen
		case value < showing:
			odds.Lower += unseen
		default:
			odds.Same += unseen
		}
	}
	return odds
}

// Total is the number of unseen cards.
func (o Odds) Total() int { return o.Higher + o.Lower + o.Same }

// For is the number of unseen cards that make the guess right.
func (o Odds) For(guess Guess) int {
	if guess == Higher {
		return o.Higher
	}
	return o.Lower
}

// Chance is the probability that the guess is right.
func (o Odds) Chance(guess Guess) float64 { return float64(o.For(guess)) / float64(o.Total()) }

// Best is the likelier guess, or Higher if they are even.
func (o Odds) Best() Guess {
	if o.Higher >= o.Lower {
		return Higher
	}
	return Lower
}

// Likelier reports whether the guess is at least as likely as the other one.
func (o Odds) Likelier(guess Guess) bool { return o.For(guess) == max(o.Higher, o.Lower) }
