package guessview

import "cardtable/internal/words"

// The table of Higher or Lower.
const (
	msgAimDaily    words.Message = "The daily deal of {date}"
	msgAimPractice words.Message = "The daily deal of {date}, for practice"
	msgDeckIs      words.Message = "Deck:"
	msgCardsLeft   words.Message = "{n} left"
	msgLastPair    words.Message = "Last guess"
)

// The coach.
const (
	msgUnseenCounts words.Message = "{total} unseen {total:card|cards}: {lower} lower, {same} equal, {higher} higher"
	msgUnseenCards  words.Message = "Unseen cards."
	msgUnseenRank   words.Message = "{rank}: {n}."
)

// The list of keys: what is pressed, then what it does.
const (
	msgKeyUpOrH   words.Message = "Up or H"
	msgKeyDownOrL words.Message = "Down or L"
)
