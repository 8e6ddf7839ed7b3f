package bank

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"
)

// A View is what a player can see at one moment. It holds no face-down card.
type View struct {
	Showing card.Card // the card to guess on
	Seen    guessing.Seen
	Guesses int // made so far
	Run     int // right guesses since the pot was last empty
	Pot     int
	Banked  int // at the end, the total
}

// Over reports whether the last card has been turned.
func (v View) Over() bool { return v.Guesses == Guesses }

// Left is how many cards are still face down.
func (v View) Left() int { return Guesses - v.Guesses }

// Adds is what the next guess adds to the pot, if it holds.
func (v View) Adds() int { return v.Run + 1 }

// Worth is the bank and the pot together.
func (v View) Worth() int { return v.Banked + v.Pot }

// Question is what the player knows about the next card.
func (v View) Question() guessing.Question {
	return guessing.Question{Showing: v.Showing, Seen: v.Seen}
}

// Odds returns the exact odds of the next guess.
func (v View) Odds() guessing.Odds { return v.Question().Odds() }

// edge is what a guess would win less what it would lose, summed over the unseen cards.
func (v View) edge(guess guessing.Guess) int {
	return banking.Edge(v.Odds(), guess, v.Adds(), v.Pot)
}

// A Course is one player's game: the deal, then the table just after each guess.
type Course []View

// Follow plays some moves, up to the first that the game refuses.
func Follow(seed card.Seed, moves string) Course {
	g := New(seed)
	course := append(make(Course, 0, Guesses+1), g.view)
	for _, letter := range []byte(moves) {
		out, err := g.Move(banking.Move(letter))
		if err != nil {
			break
		}
		if out.Move != banking.Bank {
			course = append(course, out.After)
		}
	}
	return course
}

// Total is what a finished game came to.
func (c Course) Total() int { return c[len(c)-1].Banked }
