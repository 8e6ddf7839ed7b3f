package hilotable

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/table"
)

// A Scene is what is on screen. It is built from a hilo.View, so it holds no face-down card.
type Scene struct {
	hilo.View
	Last    *hilo.Outcome // the latest guess that has been shown
	Guesses int           // shown so far
	InPlay  bool          // there is a card to guess on, and not one that has ended its run
	Slow    bool          // the card that is turning could win the game
	Rival   Progress      // of a challenger
}

// SceneOf is the scene of a match of Higher or Lower.
func SceneOf(m *table.Match) Scene { return m.Pacer.Step.Scene.(Scene) }

// Dealt is how many of a player's cards, from the left, the latest deal replaced.
func (s Scene) Dealt(seat int) int {
	switch {
	case s.Last == nil || s.Last.Shuffled:
		return hilo.RowSize
	case s.Last.Player == seat:
		return s.Last.Replaced()
	}
	return 0
}

// Progress is how far a challenger had come after as many guesses as the
// player has made. It has none of their cards.
type Progress struct {
	Score    int
	Run      int // right guesses towards the next point
	Finished bool
}

func progressOf(game *hilo.Game) Progress {
	row := game.View().Rows[0]
	return Progress{Score: row.Score, Run: row.FaceUp - 1, Finished: game.Over()}
}
