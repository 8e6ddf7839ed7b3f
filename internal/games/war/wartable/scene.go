package wartable

import (
	"slices"

	"cardtable/internal/card"
	"cardtable/internal/games/war"
	"cardtable/internal/table"
)

// A Scene is what is on screen.
type Scene struct {
	Seats  [2]Seat
	AtWar  bool
	Tied   bool    // the cards that are up have started or prolonged that war
	Turned [2]bool // who has turned their card, and is waiting for the other
	Pool   int     // cards in neither pile
	Taker  int     // who took the cards that are up, or war.NoOne

	Leads []int8 // player 1's cards less player 2's, at the deal and after each flip
	Tally war.Tally
}

// SceneOf is the scene of a match of War.
func SceneOf(m *table.Match) Scene { return m.Pacer.Step.Scene.(Scene) }

// A Seat is one player's side of the Scene.
type Seat struct {
	Pile     int
	Up       card.Card
	Shown    bool      // Up is on the table
	Arriving bool      // and still on its way there
	Poised   bool      // or waiting there face down, to decide a war
	Staked   int       // cards in the pool, besides Up
	Laid     int       // of those, the ones that the last flip added
	Spoils   card.Deck // what was staked on a war that has just been won
}

// sceneTurningUp shows the given players' next cards, before the engine has flipped them.
func (d *driver) sceneTurningUp(turned [2]bool) Scene {
	scene := Scene{AtWar: d.last.Tied, Taker: war.NoOne, Leads: d.leads, Tally: d.game.Tally()}
	for i := range scene.Seats {
		seat := Seat{Pile: d.game.Count(i), Shown: turned[i]}
		if scene.AtWar {
			seat.Staked = len(d.game.Laid(i))
			scene.Pool += seat.Staked
		}
		if seat.Shown {
			seat.Up = d.game.Top(i)
			seat.Pile--
			scene.Pool++
		}
		scene.Seats[i] = seat
	}
	return scene
}

// sceneAfterFlip shows the latest flip with its consequences.
func (d *driver) sceneAfterFlip() Scene {
	untaken := d.last.Taker == war.NoOne
	atWar := untaken && !d.game.Over()
	scene := Scene{AtWar: atWar, Tied: atWar, Taker: d.last.Taker, Leads: d.leads, Tally: d.game.Tally()}
	for i := range scene.Seats {
		seat := Seat{Pile: d.game.Count(i), Up: d.last.Up[i], Shown: true}
		laid := d.game.Laid(i)
		if untaken {
			seat.Staked = len(laid) - 1
			scene.Pool += len(laid)
		} else {
			seat.Spoils = slices.Clone(laid[:len(laid)-1])
		}
		scene.Seats[i] = seat
	}
	return scene
}
