package bankview

import "cardtable/internal/words"

// The review of Bank It.
const (
	msgRaceSummary     words.Message = "Both totals across the deck. Halfway it was {own} to {rival}, and at the end {ownEnd} to {rivalEnd}."
	msgDecidingMoments words.Message = "The cards that decided it"
	msgOtherMistakes   words.Message = "Mistakes on other cards"
)
