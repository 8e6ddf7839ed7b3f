package party

import (
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"
)

// Choose is the move that one of the computer's levels makes.
// The levels are part of the rules: changing one would make saved games illegal.
func (p Player) Choose(v View) banking.Move {
	strategy := guessing.Middle
	if p == Hard {
		strategy = guessing.Counter
	}
	guess := strategy.Choose(v.Question(), nil)
	if v.CanBank() && p.wouldBank(v, guess) {
		return banking.Bank
	}
	return banking.Move(guess)
}

func (p Player) wouldBank(v View, guess guessing.Guess) bool {
	switch p {
	case Easy:
		return v.OwnRun >= 2
	case Normal:
		awkwardCard := 4 <= v.Showing.Val() && v.Showing.Val() <= 10
		return v.Pot >= 6 && awkwardCard
	default:
		poorBet := banking.Edge(v.Question().Odds(), guess, v.Adds(), v.Pot) < 0
		return poorBet && !v.WinsIfRight(v.Next())
	}
}
