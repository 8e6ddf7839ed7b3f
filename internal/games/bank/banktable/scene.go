package banktable

import (
	"cardtable/internal/card"
	"cardtable/internal/games/bank"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/table"
)

// A Scene is what is on screen. It is built from bank.Views, so it holds no
// face-down card, and nothing of the rival's next move.
type Scene struct {
	Card       card.Card // the one to guess on
	Under      card.Card // the one that it covers, while it turns
	Dealt      bool      // false on the prerendered table
	Cast       [2]guesstable.Member
	Own, Rival Side
	Reaction   Reaction
	Last       *bank.Outcome // the latest move that has been paid
	LastGuess  *bank.Outcome
	ToBeat     int         // a challenger's total, which is told from the start
	Stars      []bank.Star // the targets, lowest first
}

// SceneOf is the scene of a match of Bank It.
func SceneOf(m *table.Match) Scene { return m.Pacer.Step.Scene.(Scene) }

// passesStar reports whether going from one total to another reaches a star's target.
func (s Scene) passesStar(from, to int) bool {
	for _, star := range s.Stars {
		if from < star.Total && star.Total <= to {
			return true
		}
	}
	return false
}

// earnedStar reports whether the latest move earned a star.
func (s Scene) earnedStar() bool { return s.passesStar(s.Own.Before.Banked, s.Own.Banked) }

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
