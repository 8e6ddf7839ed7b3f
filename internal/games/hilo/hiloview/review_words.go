package hiloview

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/words"
)

// The review.
const (
	msgGuessesBy       words.Message = "Guesses by"
	msgGoodGuesses     words.Message = "Good guesses"
	msgNOfTotal        words.Message = "{n} of {total}"
	msgRightGuesses    words.Message = "Came right"
	msgTies            words.Message = "Ties"
	msgCardsKind       words.Message = "The cards were kind: about {n} more {n:guess|guesses} came right than usual."
	msgCardsUnkind     words.Message = "The cards were unkind: about {n} fewer {n:guess|guesses} came right than usual."
	msgCardsFair       words.Message = "The luck was about average."
	msgTiesCost        words.Message = "Ties wiped {n} {n:point|points}."
	msgGuessByGuess    words.Message = "Guess by guess"
	msgLastGuesses     words.Message = "The last {n} guesses"
	msgTimelineSpoken  words.Message = "The chance and result of each guess: {list}."
	msgTimelineLegend  words.Message = "Taller bars had better odds. Hollow ones failed, and a dot marks a point."
	msgNoneDoubtful    words.Message = "No guess went against the odds."
	msgSomeDoubtful    words.Message = "Numbered guesses went against the odds: open one to see."
	msgAgainstCounting words.Message = "Next to an expert who remembers every card"
	msgGuessesInGame   words.Message = "Guesses in this game"
	msgCounterSameDeal words.Message = "Expert, on these cards"
	msgCounterTypical  words.Message = "Expert, on a usual day"
	msgShorterThan     words.Message = "This game was quicker than {n} out of 10 of the expert’s games."
	msgBothCounted     words.Message = "These figures count both players’ guesses, so they measure the game and not you."
)

// The review.
var (
	msgReviewLead = words.Personal{
		You:   "You made the best guess {n} {n:time|times} out of {total}.",
		Named: "{player} made the best guess {n} {n:time|times} out of {total}.",
	}
)

// One guess of the review's timeline, in words.
var (
	msgChanceAndVerdict = [...]words.Message{
		hilo.Right: "{chance} right", hilo.Point: "{chance} point", hilo.Win: "{chance} win",
		hilo.Tie: "{chance} tie", hilo.Miss: "{chance} miss",
	}
)
