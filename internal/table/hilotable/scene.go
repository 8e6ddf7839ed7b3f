package hilotable

import "cardtable/internal/hilo"

// A Scene is what is on screen. It is built from a hilo.View, so it holds no
// face-down card.
type Scene struct {
	hilo.View
	Last   *hilo.Outcome // the latest guess
	RunEnd *hilo.Outcome // the latest guess that ended a run: the "last card"
}

func (s *Scene) note(out hilo.Outcome) {
	s.Last = &out
	if out.Verdict != hilo.Right {
		s.RunEnd = &out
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
