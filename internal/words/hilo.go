package words

import "cardtable/internal/games/hilo"

// The table of Higher or Lower.
const (
	HiLoTitle       Message = "Higher or Lower"
	HiLoTab         Message = "Hi-Lo"
	Higher          Message = "Higher"
	Lower           Message = "Lower"
	NGuesses        Message = "{n} {n:guess|guesses}"
	NPoints         Message = "{n} {n:point|points}"
	Guesses         Message = "Guesses"
	FewestGuesses   Message = "Fewest guesses"
	Points          Message = "Points"
	DailyPoints     Message = "Daily points"
	OfGoal          Message = "of {n}"
	ToPlay          Message = "to play"
	AimSolo         Message = "Reach {n} {n:point|points} against the clock"
	AimDaily        Message = "The daily deal of {date}"
	AimPractice     Message = "The daily deal of {date}, for practice"
	DeckIs          Message = "Deck:"
	CardsLeft       Message = "{n} left"
	LastPair        Message = "Last guess"
	CallCanWin      Message = "For the win…"
	GuessesSoFar    Message = "{n} of {total} {total:guess|guesses}"
	FinishedIn      Message = "Finished in {n}"
	FewerGuessesWin Message = "Fewer guesses wins."
	CallPoint       Message = "+1 point"
	CallTie         Message = "Tie#callout"
	CallTieLost     Message = "Tie: −{n} {n:point|points}"
	CallMiss        Message = "Miss#callout"
	CallShuffled    Message = "Shuffling the deck"
	ReachedPoints   Message = "You reached {n} {n:point|points}."
	PointsTo        Message = "{n} {n:point|points} to {other}."
)

// What the status line says in Higher or Lower.
const (
	HiLoPrompt    Message = "Is the next card higher or lower? Four right in a row score a point."
	HiLoQuestion  Message = "Is the next card higher or lower?"
	CardShowing   Message = "{card} is showing."
	CardTurned    Message = "{card}."
	OneToGo       Message = "One to go."
	TwoToGo       Message = "Two to go."
	ThreeToGo     Message = "Three to go."
	CardAfterCard Message = "{card} after the {before}."
	Reshuffled    Message = "The deck ran out and was shuffled."
	HiLoChallenge Message = "{player} challenges you to finish in fewer than {n} {n:guess|guesses}. Four right in a row score a point."
	RivalPoints   Message = "{player} has {n} {n:point|points}."
	RivalFinished Message = "{player} has finished."
)

// Whose point, miss or tie it was.
var (
	PointMade      = Personal{"A point for you! That makes {n}.", "A point for {player}! That makes {n}."}
	HigherMissed   = Personal{"You said higher: a miss.", "{player} said higher: a miss."}
	LowerMissed    = Personal{"You said lower: a miss.", "{player} said lower: a miss."}
	TieLostNothing = Personal{"A tie, but you had no points to lose.", "A tie, but {player} had no points to lose."}
	TieLostPoints  = Personal{"A tie: you lose {n} {n:point|points}.", "A tie: {player} loses {n} {n:point|points}."}
	TieIsAMiss     = Personal{"A tie, which is a miss for you.", "A tie, which is a miss for {player}."}
)

// ByGuess is a message that differs with the guess.
type ByGuess struct{ Higher, Lower Message }

// For chooses the form for a guess.
func (m ByGuess) For(guess hilo.Guess) Message {
	if guess == hilo.Higher {
		return m.Higher
	}
	return m.Lower
}

// Messages about one guess.
var (
	Guess         = ByGuess{Higher, Lower}
	GuessRight    = ByGuess{"Higher was right.", "Lower was right."}
	GuessWrong    = ByGuess{"Higher was wrong.", "Lower was wrong."}
	ComputerRight = ByGuess{"The computer’s higher was right.", "The computer’s lower was right."}
	DoubtfulGuess = ByGuess{
		"Guess {n}: higher on the {card} had a chance of {chance}; lower had {other}.",
		"Guess {n}: lower on the {card} had a chance of {chance}; higher had {other}.",
	}
	NextIsDoubtful = ByGuess{
		"Next is guess {n}: higher on the {card} had a chance of {chance}; lower had {other}.",
		"Next is guess {n}: lower on the {card} had a chance of {chance}; higher had {other}.",
	}
)

// The coach.
const (
	Coach         Message = "Coach"
	CoachHint     Message = "The exact odds of each guess"
	Tie           Message = "Tie"
	UnseenCounts  Message = "{total} unseen {total:card|cards}: {lower} lower, {same} equal, {higher} higher"
	AcesLow       Message = "Aces are low"
	AcesHigh      Message = "Aces are high"
	TieWipes      Message = "A tie wipes your points"
	TieRisks      Message = "A tie wipes {n} {n:point|points}"
	TieMissesNote Message = "A tie is a miss"
	UnseenCards   Message = "Unseen cards."
	UnseenRank    Message = "{rank}: {n}."
)

// The rules of Higher or Lower, as they are set, listed and explained.
const (
	HiLoSetupHint  Message = "Opponents, points, aces, ties, or a deal code"
	HiLoEasyHint   Message = "Guesses at random"
	HiLoNormalHint Message = "Goes by the card showing"
	HiLoHardHint   Message = "Remembers every card seen"
	PointsToWin    Message = "Points to win"
	AcesAre        Message = "Aces are"
	Low            Message = "Low"
	High           Message = "High"
	TieIs          Message = "A tie"
	TieResets      Message = "Wipes your points"
	TieMisses      Message = "Is only a miss"
	ToPointsTag    Message = "to {n} {n:point|points}"
	AceHighTag     Message = "ace high"
	TiesMissTag    Message = "ties miss"

	RuleGuess        Message = "Guess"
	RuleGuessAceLow  Message = "You have five cards, the first face up. Say whether the next is higher or lower. Aces are low and suits do not count."
	RuleGuessAceHigh Message = "You have five cards, the first face up. Say whether the next is higher or lower. Aces are high and suits do not count."
	RulePoint        Message = "Point"
	RulePointText    Message = "Four right guesses in a row finish the row: you score a point and get five new cards."
	RuleMiss         Message = "Miss"
	RuleMissText     Message = "After a wrong guess, the face-up cards are replaced and you start from the first again. You keep your points."
	RuleTieResets    Message = "A card of the same value wipes your points, and you get five new cards."
	RuleTieMisses    Message = "A card of the same value is an ordinary miss."
	RuleDeck         Message = "Deck"
	RuleDeckText     Message = "When the deck runs out, all 52 cards are shuffled and dealt again. Points are kept."
	RuleTurns        Message = "Turns"
	RuleTurnsText    Message = "Each player has a row, from one deck. The turn passes after a point, a miss or a tie."
	RuleWinSolo      Message = "Reach {n} {n:point|points}, as quickly as you can."
	RuleWinFirst     Message = "Be the first to {n} {n:point|points}."
)

// The review.
const (
	GuessesBy       Message = "Guesses by"
	GoodGuesses     Message = "Good guesses"
	NOfTotal        Message = "{n} of {total}"
	RightGuesses    Message = "Came right"
	Ties            Message = "Ties"
	CardsKind       Message = "The cards were kind: about {n} more {n:guess|guesses} came right than usual."
	CardsUnkind     Message = "The cards were unkind: about {n} fewer {n:guess|guesses} came right than usual."
	CardsFair       Message = "The luck was about average."
	TiesCost        Message = "Ties wiped {n} {n:point|points}."
	GuessByGuess    Message = "Guess by guess"
	LastGuesses     Message = "The last {n} guesses"
	TimelineSpoken  Message = "The chance and result of each guess: {list}."
	TimelineLegend  Message = "Taller bars had better odds. Hollow ones failed, and a dot marks a point."
	NoneDoubtful    Message = "No guess went against the odds."
	SomeDoubtful    Message = "Numbered guesses went against the odds: open one to see."
	AgainstCounting Message = "Next to an expert who remembers every card"
	GuessesInGame   Message = "Guesses in this game"
	CounterSameDeal Message = "Expert, on these cards"
	CounterTypical  Message = "Expert, on a usual day"
	ShorterThan     Message = "This game was quicker than {n} out of 10 of the expert’s games."
	BothCounted     Message = "These figures count both players’ guesses, so they measure the game and not you."
)

// ReviewLead is the review in one sentence.
var ReviewLead = Personal{
	"You made the best guess {n} {n:time|times} out of {total}.", "{player} made the best guess {n} {n:time|times} out of {total}.",
}

// ChanceAndVerdict is one guess of the review's timeline, in words.
var ChanceAndVerdict = [...]Message{
	hilo.Right: "{chance} right", hilo.Point: "{chance} point", hilo.Win: "{chance} win",
	hilo.Tie: "{chance} tie", hilo.Miss: "{chance} miss",
}
