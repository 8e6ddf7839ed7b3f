package war

import "cardtable/internal/card"

// A position is the ranks of both hands in order, with a zero after each hand.
// With ordered pickup it fixes the rest of the game.
type position [card.MaxDeck + 2]uint8

func (g *Game) position() position {
	var p position
	next := 0
	for player := range g.hands {
		h := &g.hands[player]
		for i := range h.size() {
			p[next+i] = uint8(h.at(i).Val())
		}
		next += h.size() + 1
	}
	return p
}

// repeats notes the position and reports whether the game has had it before.
func (g *Game) repeats() bool {
	p := g.position()
	if g.earlier[p] {
		return true
	}
	g.earlier[p] = true
	return false
}
