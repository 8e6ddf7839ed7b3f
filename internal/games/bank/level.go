package bank

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"
)

// A Level is a way in which the computer plays. Its value is its public name.
// The levels are part of the rules: changing one would change past results.
type Level string

// The levels.
const (
	Easy   Level = "easy"   // banks every right guess
	Normal Level = "normal" // banks after three
	Hard   Level = "hard"   // counts the cards, and banks when a guess would lose more than it wins
)

// Levels lists every level, weakest first.
func Levels() []Level { return []Level{Easy, Normal, Hard} }

// Choose picks a move.
func (l Level) Choose(v View) banking.Move {
	strategy := guessing.Middle
	if l == Hard {
		strategy = guessing.Counter
	}
	guess := strategy.Choose(v.Question(), nil)
	if l == Easy && v.Run >= 1 || l == Normal && v.Run >= 3 || l == Hard && v.edge(guess) < 0 {
		return banking.Bank
	}
	return banking.Move(guess)
}

// Play returns the level's whole game on a deal, and its total.
func (l Level) Play(seed card.Seed) (moves string, total int) {
	var letters []byte
	g := New(seed)
	for {
		out, err := g.Move(l.Choose(g.view))
		if err != nil {
			return string(letters), g.view.Banked
		}
		letters = append(letters, byte(out.Move))
	}
}

// A Star is a level's total on a deal, and whether a player matched it.
type Star struct {
	Level  Level
	Total  int
	Earned bool
}

// Stars measures a total against each level. The lowest target comes first, whichever level set it.
func Stars(seed card.Seed, total int) (stars []Star) {
	for _, level := range Levels() {
		_, theirs := level.Play(seed)
		stars = append(stars, Star{level, theirs, total >= theirs})
		for i := len(stars) - 1; i > 0 && stars[i].Total < stars[i-1].Total; i-- {
			stars[i], stars[i-1] = stars[i-1], stars[i]
		}
	}
	return stars
}
