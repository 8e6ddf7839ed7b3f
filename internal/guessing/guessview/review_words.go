package guessview

import "cardtable/internal/words"

// A moment of a review.
const (
	msgGuessNumber  words.Message = "Guess {n}"
	msgCardThenCard words.Message = "{card}, then {next}."
)
