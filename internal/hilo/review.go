package hilo

import "cardtable/internal/card"

// A Review judges one player's guesses by the odds that they could have known.
type Review struct {
	Guesses    []Reviewed
	Likelier   int     // guesses that were the likelier choice, or an even one
	Right      int     // guesses that held
	Expected   float64 // guesses that would hold with average luck
	Ties       int
	PointsLost int // to those ties
}

// Reviewed is one guess with the odds at the time.
type Reviewed struct {
	Outcome
	Move int // guesses made before it, by anyone
	Odds Odds
}

// Doubtful reports whether the other guess was likelier.
func (r Reviewed) Doubtful() bool { return !r.Odds.Likelier(r.Guess) }

// ReviewGame replays a game and reviews the guesses of one player. It stops at
// the first guess that the game refuses.
func ReviewGame(options Options, seed card.Seed, guesses string, player int) Review {
	var review Review
	g := New(options, seed)
	for move := range len(guesses) {
		odds := g.View().Odds()
		out, err := g.Guess(Guess(guesses[move]))
		if err != nil {
			break
		}
		if out.Player == player {
			review.add(Reviewed{Outcome: out, Move: move, Odds: odds})
		}
	}
	return review
}

func (r *Review) add(guess Reviewed) {
	r.Guesses = append(r.Guesses, guess)
	r.Expected += guess.Odds.Chance(guess.Guess)
	r.PointsLost += guess.Lost
	if !guess.Doubtful() {
		r.Likelier++
	}
	if guess.Verdict.Held() {
		r.Right++
	}
	if guess.Verdict == Tie {
		r.Ties++
	}
}

// Luck is how many more guesses held than the odds promised.
func (r Review) Luck() float64 { return float64(r.Right) - r.Expected }
