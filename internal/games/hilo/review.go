package hilo

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// A Review judges one player's guesses by the odds that they could have known.
type Review struct {
	Latest     []Reviewed // the last KeptGuesses, oldest first
	Guesses    int
	Likelier   int     // guesses that were the likelier choice, or an even one
	Right      int     // guesses that held
	Expected   float64 // guesses that would hold with average luck
	Ties       int     // even if they count as misses
	PointsLost int     // to those ties
}

// KeptGuesses is how many guesses a Review keeps one by one, however long the game.
const KeptGuesses = 150

// Reviewed is one guess with the odds at the time.
type Reviewed struct {
	Outcome
	Move int // guesses made before it, by anyone
	Odds guessing.Odds
}

// Doubtful reports whether the other guess was likelier.
func (r Reviewed) Doubtful() bool { return !r.Odds.Likelier(r.Guess) }

// A Reviewer replays a game a guess at a time, and reviews each player.
type Reviewer struct {
	Players [MaxPlayers]Review
	game    *Game
}

// NewReviewer deals the game to review.
func NewReviewer(options Options, seed card.Seed) *Reviewer {
	return &Reviewer{game: New(options, seed)}
}

// Add reviews the next guess, unless the game refuses it.
func (r *Reviewer) Add(guess guessing.Guess) {
	odds := r.game.View().Odds()
	move := r.game.moves
	out, err := r.game.Guess(guess)
	if err == nil {
		r.Players[out.Player].add(Reviewed{Outcome: out, Move: move, Odds: odds})
	}
}

func (r *Review) add(guess Reviewed) {
	r.Guesses++
	r.Latest = append(r.Latest[max(len(r.Latest)+1-KeptGuesses, 0):], guess)
	r.Expected += guess.Odds.Chance(guess.Guess)
	r.PointsLost += guess.Lost
	if !guess.Doubtful() {
		r.Likelier++
	}
	if guess.Verdict.Held() {
		r.Right++
	}
	if guess.Turned.Val() == guess.Against.Val() {
		r.Ties++
	}
}

// Luck is how many more guesses held than the odds promised.
func (r Review) Luck() float64 { return float64(r.Right) - r.Expected }
