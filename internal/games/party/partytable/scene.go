package partytable

import (
	"cardtable/internal/card"
	"cardtable/internal/games/party"
	"cardtable/internal/guessing"
	"cardtable/internal/table"
)

// A Scene is what is on screen. It is built from party.Views, so it holds no face-down card.
type Scene struct {
	// View is what the seats and the chips show. It lags behind a card that is turning.
	party.View
	Cast  []Member
	Card  card.Card // the one to guess on
	Under card.Card // the one that it covers, while it turns
	Dealt bool      // false on the prerendered table
	// Call is the guess that a computer has just announced, or 0.
	Call      guessing.Guess
	Last      *party.Outcome // the latest move that has been paid
	LastGuess *party.Outcome
}

// SceneOf is the scene of a match of Pass the Pot.
func SceneOf(m *table.Match) Scene { return m.Pacer.Step.Scene.(Scene) }

// ToMove is the member whose turn it is, or the winner.
func (s Scene) ToMove() Member { return s.Cast[s.Turn] }
