package hilotable

import (
	"cardtable/internal/hilo"
	"cardtable/internal/save"
	"cardtable/internal/sim"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// SimulatedGames is how many games a Review compares a game with.
const SimulatedGames = 1000

// A Review is all that the review panel shows about a finished game.
type Review struct {
	Players []hilo.Review
	Names   [2]string
	Guesses int // by all the players

	// How the counter strategy fares by the same rules.
	SameDeal, Typical int     // guesses that it needs
	LongerShare       float64 // its games that took more guesses than this one
}

// NewReview reviews a finished game.
func NewReview(entry save.Entry) Review {
	options := Options(entry.Rules)
	lengths := sim.HiLoLengths(options, hilo.Counter, SimulatedGames)
	review := Review{
		Guesses:  len(entry.Moves),
		SameDeal: hilo.Counter.PlayOut(options, entry.Seed, nil),
		Typical:  lengths.Percentile(50), LongerShare: lengths.ShareAbove(len(entry.Moves)),
	}
	for seat := range options.Players {
		review.Players = append(review.Players, hilo.ReviewGame(options, entry.Seed, entry.Moves, seat))
		review.Names[seat] = table.SetupOf(entry).Player(seat).String()
	}
	return review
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
