package banktable

import (
	"cardtable/internal/card"
	"cardtable/internal/games/bank"
	"cardtable/internal/table"
)

// A Scene is what is on screen. It is built from bank.Views, so it holds no
// face-down card, and nothing of the rival's next move.
type Scene struct {
	Card       card.Card // the one to guess on
	Under      card.Card // the one that it covers, while it turns
	Dealt      bool      // false on the prerendered table
	Own, Rival Side
	Last       *bank.Outcome // the latest move that has been paid
	LastGuess  *bank.Outcome
	ToBeat     int         // a challenger's total, which is told from the start
	Stars      []bank.Star // once the game is over
}

// SceneOf is the scene of a match of Bank It.
func SceneOf(m *table.Match) Scene { return m.Pacer.Step.Scene.(Scene) }

// A Side is one player's chips, before the latest move and now.
type Side struct {
	Before bank.View
	bank.View
}

// Won is the chips that the latest move added to the pot.
func (s Side) Won() int {
	if s.Guesses == s.Before.Guesses {
		return 0
	}
	return s.Run
}

// Saved is the chips that went to the bank.
func (s Side) Saved() int { return s.Banked - s.Before.Banked }

// Swept is the chips that were lost.
func (s Side) Swept() int { return max(s.Before.Worth()-s.Worth(), 0) }
