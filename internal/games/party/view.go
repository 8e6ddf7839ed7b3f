package party

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// A View is what everyone at the table can see at one moment. It holds no face-down card.
type View struct {
	Seats int // how many there are
	Turn  int // the seat to move, counted from 0, or the winner
	Banks [MaxSeats]int

	Showing card.Card // the card to guess on
	Seen    guessing.Seen
	Left    int // cards face down
	Guesses int // made so far, by all seats

	Pot    int
	Run    int // right guesses since the pot was last empty
	OwnRun int // those of them that were made in this turn
}

// Over reports whether a seat has won.
func (v View) Over() bool { return v.Banks[v.Turn] >= Goal }

// Next is the seat after the one to move.
func (v View) Next() int { return (v.Turn + 1) % v.Seats }

// Adds is what the next guess adds to the pot, if it holds.
func (v View) Adds() int { return v.Run + 1 }

// CanBank reports whether the seat to move may bank.
func (v View) CanBank() bool { return v.OwnRun > 0 }

// WinsIfRight reports whether a seat would win with one right guess on this pot.
func (v View) WinsIfRight(seat int) bool { return v.Banks[seat]+v.Pot+v.Adds() >= Goal }

// Place is where a seat ranks by its bank, from 1. Equal banks share a place.
func (v View) Place(seat int) int {
	place := 1
	for _, bank := range v.Banks[:v.Seats] {
		if bank > v.Banks[seat] {
			place++
		}
	}
	return place
}

// Question is what everyone knows about the next card.
func (v View) Question() guessing.Question {
	return guessing.Question{Showing: v.Showing, Seen: v.Seen}
}
