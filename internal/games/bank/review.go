package bank

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"
)

// A Moment is one card of a game: the choice before it, and what came of that.
type Moment struct {
	Moves   int  // made before the choice
	Stake   View // the table then
	Banked  bool // the choice was to bank before guessing
	Guess   guessing.Guess
	Verdict banking.Verdict // of the guess
	Swing   int             // what the card gained on the rival
	// Cost is the points that the choice gave up on average, against the best one.
	Cost float64
	// WrongSide is a guess far less likely than the other, whatever was at stake.
	WrongSide bool
}

// closeCall is how far from the best a choice may be and still not be called a
// mistake. The sum behind Cost looks only one card ahead, so it is not exact.
const closeCall = 1.5

// farApart is the least difference between the chances of the two guesses that makes one of them wrong.
const farApart = 0.25

// Sound reports whether the choice was the best, or too near it to tell.
func (m Moment) Sound() bool { return m.Cost <= closeCall && (m.Banked || !m.WrongSide) }

// Moments lists every card of a finished game, played against a rival's finished course.
func Moments(seed card.Seed, moves string, rival Course) (moments []Moment) {
	g := New(seed)
	moment := Moment{Stake: g.view}
	for i, letter := range []byte(moves) {
		out, err := g.Move(banking.Move(letter))
		if err != nil {
			break
		}
		if out.Move == banking.Bank {
			moment.Banked = true
			continue
		}
		n, stake := out.After.Guesses, moment.Stake
		moment.Guess, moment.Verdict = guessing.Guess(out.Move), out.Verdict
		moment.Swing = out.After.Worth() - stake.Worth() - (rival[n].Worth() - rival[n-1].Worth())

		// As for the hard level, banking counts as neither winning nor losing anything.
		best, chosen := max(stake.edge(stake.Odds().Best()), 0), 0
		if !moment.Banked {
			chosen = stake.edge(moment.Guess)
		}
		moment.Cost = float64(best-chosen) / float64(stake.Left())
		odds := stake.Odds()
		moment.WrongSide = odds.Chance(odds.Best())-odds.Chance(moment.Guess) > farApart
		moments = append(moments, moment)
		moment = Moment{Moves: i + 1, Stake: out.After}
	}
	return moments
}

// Deciding picks the three moments that moved the game most, in the order of play.
// Where they moved it equally, the one with more at stake comes first.
func Deciding(moments []Moment) (picked []Moment) {
	const most = 3
	weight := func(m Moment) int { return max(m.Swing, -m.Swing)<<20 + m.Stake.Pot<<8 - m.Moves }
	for _, m := range moments {
		heavier := 0
		for _, other := range moments {
			if weight(other) > weight(m) {
				heavier++
			}
		}
		if heavier < most {
			picked = append(picked, m)
		}
	}
	return picked
}
