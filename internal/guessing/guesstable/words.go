package guesstable

import "cardtable/internal/words"

// The table of Higher or Lower.
const (
	MsgHigher   words.Message = "Higher"
	MsgLower    words.Message = "Lower"
	MsgCallTie  words.Message = "Tie#callout"
	MsgCallMiss words.Message = "Miss#callout"
	MsgPointsTo words.Message = "{n} {n:point|points} to {other}."
)

// What the status line says in Higher or Lower.
const (
	MsgCardTurned    words.Message = "{card}."
	MsgCardAfterCard words.Message = "{card} after the {before}."
)

// Messages about one guess.
var (
	MsgGuess      = ByGuess{MsgHigher, MsgLower}
	MsgGuessRight = ByGuess{
		Higher: "Higher was right.",
		Lower:  "Lower was right.",
	}
	MsgGuessWrong = ByGuess{
		Higher: "Higher was wrong.",
		Lower:  "Lower was wrong.",
	}
)

// The rules of Higher or Lower, as they are set, listed and explained.
const (
	MsgRuleGuess words.Message = "Guess"
)
