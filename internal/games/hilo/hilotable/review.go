package hilotable

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/save"
	"cardtable/internal/sim"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// A Review is all that the review panel shows about a finished game. It is
// worked out a little at a time, since a game may be very long.
type Review struct {
	Players []hilo.Review // nil until the guesses have been gone through
	Guesses int           // by all the players

	// These say how the counter strategy fares by the same rules. They are 0 until they are known.
	SameDeal    int     // the guesses that it needs on these cards
	Typical     int     // and in its median game
	LongerShare float64 // the share of its games that took more guesses than this one

	entry    save.Entry
	reviewer *hilo.Reviewer
	left     string // guesses still to go through
	sample   sim.Sample
}

// NewReview starts to review a finished game. One of ordinary length has its Players at once.
func NewReview(entry save.Entry) table.Task {
	options := OptionsOf(entry.Rules)
	r := &Review{
		Guesses:  len(entry.Moves),
		entry:    entry,
		reviewer: hilo.NewReviewer(options, entry.Seed),
		left:     entry.Moves,
		sample:   sim.Sample{Trial: Trial(options, guessing.Counter), Games: 1000},
	}
	r.reviewSomeGuesses()
	return r
}

// Step does a little more, and reports whether there is more to do.
func (r *Review) Step() (more bool) {
	switch {
	case r.Players == nil:
		r.reviewSomeGuesses()
	case !r.sample.Done():
		r.sample.Step()
	default:
		r.SameDeal = hilo.PlayOut(guessing.Counter, OptionsOf(r.entry.Rules), r.entry.Seed, nil)
		r.Typical = r.sample.Moves.Percentile(50)
		r.LongerShare = r.sample.Moves.ShareAbove(r.Guesses)
		return false
	}
	return true
}

func (r *Review) reviewSomeGuesses() {
	const most = 1000
	next := r.left[:min(len(r.left), most)]
	r.left = r.left[len(next):]
	for _, letter := range []byte(next) {
		r.reviewer.Add(guessing.Guess(letter))
	}
	if r.left == "" {
		r.Players = r.reviewer.Players[:OptionsOf(r.entry.Rules).Players]
	}
}

// Doubt says why a guess was doubtful.
func Doubt(guess hilo.Reviewed) string { return explain(msgDoubtfulGuess, guess) }

// BookmarkAt is where the replay opens to show a doubtful guess.
func BookmarkAt(guess hilo.Reviewed) table.Bookmark {
	return table.Bookmark{Moves: guess.Move, Remark: explain(msgNextIsDoubtful, guess)}
}

func explain(message guesstable.ByGuess, guess hilo.Reviewed) string {
	chance := words.Percent(guess.Odds.Chance(guess.Guess))
	other := words.Percent(guess.Odds.Chance(guess.Guess.Opposite()))
	return message.For(guess.Guess).With("n", guess.Move+1, "card", guess.Against, "chance", chance, "other", other)
}
