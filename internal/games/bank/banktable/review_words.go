package banktable

import (
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/words"
)

// The review of Bank It.
const (
	msgReviewLead      words.Message = "You banked {total}, and went clearly against the odds {n} {n:time|times}."
	msgFlawless        words.Message = "You banked {total}, and made no clear mistake."
	msgBankedInstead   words.Message = "On the {card} you banked {pot}, when a guess had a chance of {chance} to add {adds}."
	msgGainedOnRival   words.Message = "You gained {n} on your rival."
	msgLostToRival     words.Message = "Your rival gained {n} on you."
	msgLevelWithRival  words.Message = "Your rival did just as well."
	msgSoundChoice     words.Message = "A sound choice."
	msgSoundButUnlucky words.Message = "A sound choice, but unlucky."
	msgCloseCall       words.Message = "A close call, and no mistake."
	msgJustLucky       words.Message = "Against the odds: just lucky."
	msgTooCareful      words.Message = "Too careful: the odds were with you."
	msgTooBold         words.Message = "Too bold: the odds were against you."
)

// The review of Bank It.
var (
	msgRisked = guesstable.ByGuess{
		Higher: "On the {card} you risked {pot} on higher, with a chance of {chance} to add {adds}.",
		Lower:  "On the {card} you risked {pot} on lower, with a chance of {chance} to add {adds}.",
	}
)
