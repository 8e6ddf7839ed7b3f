package bankview

import "cardtable/internal/words"

// The table of Bank It.
const (
	msgTitle    words.Message = "Bank It"
	msgNextAdds words.Message = "+{n} if right"
	msgToBeat   words.Message = "{n} to beat"
	msgAim      words.Message = "One deck. The bigger bank wins."
	msgStarWon  words.Message = "A star: you matched or beat {level}, which made {n}."
	msgStarLost words.Message = "No star: {level} made {n}."
)

// The rules of Bank It.
const (
	msgSetupHint     words.Message = "Your rival’s level, or a deal code"
	msgEasyHint      words.Message = "Banks every right guess"
	msgNormalHint    words.Message = "Banks after three in a row"
	msgHardHint      words.Message = "Counts the cards and weighs each risk"
	msgRuleBankGuess words.Message = "Go once through the deck, saying whether each card is higher or lower than the last. Aces are low and suits do not count."
	msgRuleBankText  words.Message = "Bank the pot whenever you like, and it is yours to keep. The next pot starts again from 1. The last one banks itself."
	msgRuleWinBank   words.Message = "Your rival meets the same cards, and the bigger bank wins. You get a star for each computer level that you match or beat."
)
