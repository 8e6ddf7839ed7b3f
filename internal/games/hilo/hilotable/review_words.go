package hilotable

import "cardtable/internal/guessing/guesstable"

// The review.
var (
	msgDoubtfulGuess = guesstable.ByGuess{
		Higher: "Guess {n}: higher on the {card} had a chance of {chance}; lower had {other}.",
		Lower:  "Guess {n}: lower on the {card} had a chance of {chance}; higher had {other}.",
	}
	msgNextIsDoubtful = guesstable.ByGuess{
		Higher: "Next is guess {n}: higher on the {card} had a chance of {chance}; lower had {other}.",
		Lower:  "Next is guess {n}: lower on the {card} had a chance of {chance}; higher had {other}.",
	}
)
