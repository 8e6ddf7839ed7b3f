package banktable

import "cardtable/internal/words"

// The review of Bank It. It may be of somebody else's game, so its sentences have no person.
const (
	msgReviewLead    words.Message = "{total} banked, with {n} {n:mistake|mistakes}."
	msgFlawless      words.Message = "{total} banked, without a mistake."
	msgGainedOnRival words.Message = "Gained {n} on the rival."
	msgLostToRival   words.Message = "The rival gained {n}."
	msgChoseToBank   words.Message = "Banked {n}#choice"
	msgChoseToRisk   words.Message = "Risked {n}"
	msgBreakEven     words.Message = "Risking {pot} to win {adds} needs better than {chance}."
	msgWouldHaveWon  words.Message = "It would have won."
	msgWouldHaveLost words.Message = "It would have lost."
	msgStakeTells    words.Message = "With {n} at stake, even a small gap counts."
	msgTryBanking    words.Message = "Try banking"
	msgTryRisking    words.Message = "Try risking"
)
