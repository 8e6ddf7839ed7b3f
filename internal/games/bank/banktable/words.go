package banktable

import "cardtable/internal/words"

// What the status line says in Bank It.
const (
	msgPrompt        words.Message = "Higher or lower? Each right guess grows the pot. Bank it before you miss."
	msgChallenge     words.Message = "{player} challenges you to beat {n}."
	MsgInBrief       words.Message = "Right guesses grow the pot. Bank it before you miss."
	msgBankOrRisk    words.Message = "Bank it, or risk it?"
	msgLastCardBanks words.Message = "One card left!"
	msgBankedPot     words.Message = "You banked {n}. That makes {total}."
	msgOwnStanding   words.Message = "You have banked {n}, with {left} {left:card|cards} left."
	msgRivalStanding words.Message = "{player} has banked {n}, with {pot} in the pot."
)
