package wartable

import (
	"slices"

	"cardtable/internal/card"
	"cardtable/internal/games/war"
)

// A Scene is what is on screen.
type Scene struct {
	Seats [2]Seat
	AtWar bool
	Pool  int // cards in neither pile
	Taker int // who took the cards that are up, or war.NoOne

	Leads []int8 // player 1's cards less player 2's, after each flip
	Tally war.Tally
}

// A Seat is one player's side of the Scene.
type Seat struct {
	Pile     int
	Up       card.Card
	Shown    bool      // Up is on the table
	Arriving bool      // and still on its way there
	Staked   int       // cards in the pool, besides Up
	Laid     int       // of those, the ones that the last flip added
	Spoils   card.Deck // what was staked on a war that has just been won
}

// turnUp shows the given players' next cards, before the engine has flipped them.
func (s *Scene) turnUp(game *war.Game, atWar bool, turned [2]bool) {
	s.AtWar, s.Taker, s.Pool = atWar, war.NoOne, 0
	for i := range s.Seats {
		seat := Seat{Pile: game.Count(i), Shown: turned[i]}
		if atWar {
			seat.Staked = len(game.Laid(i))
		}
		if seat.Shown {
			seat.Up = game.Top(i)
			seat.Pile--
			s.Pool++
		}
		s.Pool += seat.Staked
		s.Seats[i] = seat
	}
}

// settle shows a flip with its consequences.
func (s *Scene) settle(game *war.Game, flip war.Outcome) {
	untaken := flip.Taker == war.NoOne
	s.AtWar, s.Taker, s.Pool = untaken && !game.Over(), flip.Taker, 0
	for i := range s.Seats {
		seat := Seat{Pile: game.Count(i), Up: flip.Up[i], Shown: true}
		if laid := game.Laid(i); untaken {
			seat.Staked = len(laid) - 1
			s.Pool += len(laid)
		} else {
			seat.Spoils = slices.Clone(laid[:len(laid)-1])
		}
		s.Seats[i] = seat
	}
}
