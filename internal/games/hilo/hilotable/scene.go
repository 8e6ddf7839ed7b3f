package hilotable

import "cardtable/internal/games/hilo"

// A Scene is what is on screen. It is built from a hilo.View, so it holds no
// face-down card.
type Scene struct {
	hilo.View
	Last    *hilo.Outcome // the latest guess that has been shown
	Told    hilo.View     // the table once that guess's cards are dealt, which the status line tells at once
	Guesses int           // shown so far
	Slow    bool          // the card that is turning could win the game
	Rival   Progress      // of a challenger

	runs []hilo.Verdict // how each run ended
}

func (s *Scene) note(out hilo.Outcome) {
	s.Last = &out
	if out.Verdict != hilo.Right {
		s.runs = append(s.runs, out.Verdict)
	}
}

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
