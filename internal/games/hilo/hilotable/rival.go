package hilotable

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/table"
)

// Progress is how far a challenger had come after as many guesses as the
// player has made. It has none of their cards.
type Progress struct {
	Score, Run int // points, and right guesses towards the next
	Finished   bool
}

// A rival is a challenger's game, played again beside the player's.
type rival struct {
	game  *hilo.Game
	moves string
}

func (r *rival) after(guesses int) Progress {
	for r.game.Moves() < min(guesses, len(r.moves)) {
		table.Must(r.game.Guess(hilo.Guess(r.moves[r.game.Moves()])))
	}
	row := r.game.View().Rows[0]
	return Progress{Score: row.Score, Run: row.FaceUp - 1, Finished: r.game.Over()}
}
