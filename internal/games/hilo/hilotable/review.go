package hilotable

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/save"
	"cardtable/internal/sim"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// A Review is all that the review panel shows about a finished game. It is
// worked out a little at a time, since a game may be very long.
type Review struct {
	Players []hilo.Review // nil until the guesses have been gone through
	Names   [2]words.Player
	Guesses int // by all the players

	// How the counter strategy fares by the same rules; 0 until it is known.
	SameDeal, Typical int     // guesses that it needs
	LongerShare       float64 // its games that took more guesses than this one

	entry    save.Entry
	reviewer *hilo.Reviewer
	left     string // guesses still to go through
	sample   *sim.Sample
}

// NewReview starts to review a finished game. One of ordinary length has its Players at once.
func NewReview(entry save.Entry) *Review {
	options, setup := Options(entry.Rules), table.SetupOf(entry)
	r := &Review{
		Names: [2]words.Player{setup.Player(0), setup.Player(1)}, Guesses: len(entry.Moves), entry: entry, left: entry.Moves,
		reviewer: hilo.NewReviewer(options, entry.Seed), sample: &sim.Sample{Trial: sim.HiLo(options, hilo.Counter), Games: 1000},
	}
	r.Step()
	return r
}

// Step does a little more, and reports whether there is more to do.
func (r *Review) Step() (more bool) {
	const guessesPerStep = 1000
	options := Options(r.entry.Rules)
	if r.Players == nil {
		next := r.left[:min(len(r.left), guessesPerStep)]
		for _, letter := range []byte(next) {
			r.reviewer.Add(hilo.Guess(letter))
		}
		if r.left = r.left[len(next):]; r.left == "" {
			r.Players = r.reviewer.Players[:options.Players]
		}
		return true
	}
	if r.sample.Step() {
		return true
	}
	r.SameDeal = hilo.Counter.PlayOut(options, r.entry.Seed, nil)
	r.Typical, r.LongerShare = r.sample.Moves.Percentile(50), r.sample.Moves.ShareAbove(r.Guesses)
	return false
}

// Doubt fills one of the messages that say why a guess was doubtful.
func Doubt(message words.ByGuess, guess hilo.Reviewed) string {
	other := hilo.Higher
	if guess.Guess == hilo.Higher {
		other = hilo.Lower
	}
	return message.For(guess.Guess).With("n", guess.Move+1, "card", guess.Against,
		"chance", words.Percent(guess.Odds.Chance(guess.Guess)), "other", words.Percent(guess.Odds.Chance(other)))
}

// Moment is where the replay opens to show a doubtful guess.
func Moment(guess hilo.Reviewed) table.Moment {
	return table.Moment{Moves: guess.Move, Remark: Doubt(words.NextIsDoubtful, guess)}
}
