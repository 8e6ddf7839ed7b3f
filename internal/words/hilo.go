package words

import "cardtable/internal/hilo"

// The table of Higher or Lower.
const (
	HiLoTitle     Message = "Higher or Lower"
	HiLoTab       Message = "Hi-Lo"
	Higher        Message = "Higher"
	Lower         Message = "Lower"
	NGuesses      Message = "{n} {n:guess|guesses}"
	NPoints       Message = "{n} {n:point|points}"
	Guesses       Message = "Guesses"
	FewestGuesses Message = "Fewest guesses"
	Points        Message = "Points"
	DailyPoints   Message = "Daily points"
	OfGoal        Message = "of {n}"
	ToPlay        Message = "to play"
	AimSolo       Message = "Reach {n} {n:point|points} against the clock"
	AimDaily      Message = "The daily deal of {date}"
	AimPractice   Message = "The daily deal of {date}, for practice"
	DeckIs        Message = "Deck:"
	CardsLeft     Message = "{n} left"
	LastCard      Message = "Last card"
	CallPoint     Message = "+1 point"
	CallTie       Message = "Tie#callout"
	CallTieLost   Message = "Tie: −{n} {n:point|points}"
	CallMiss      Message = "Miss#callout"
	CallShuffled  Message = "Deck shuffled"
	ReachedPoints Message = "You reached {n} {n:point|points}."
	PointsTo      Message = "{n} {n:point|points} to {other}."
)

// What the status line says in Higher or Lower.
const (
	HiLoPrompt     Message = "Is the next card higher or lower? Four right in a row score a point."
	HiLoQuestion   Message = "Is the next card higher or lower?"
	CardShowing    Message = "{card} is showing."
	CardTurned     Message = "{card}."
	OneToGo        Message = "One to go."
	TwoToGo        Message = "Two to go."
	ThreeToGo      Message = "Three to go."
	PointMade      Message = "A point! That makes {n}."
	TieLostNothing Message = "A tie. The row starts again, with no points to lose."
	TieLostPoints  Message = "A tie. {n} {n:point|points} lost."
	TieIsAMiss     Message = "A tie, which counts as a miss."
	Reshuffled     Message = "The deck ran out, and was shuffled and dealt again."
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
	GuessWrong    = ByGuess{"Higher was wrong: a miss.", "Lower was wrong: a miss."}
	ComputerRight = ByGuess{"The computer’s higher was right.", "The computer’s lower was right."}
	ComputerWrong = ByGuess{"The computer’s higher was wrong: a miss.", "The computer’s lower was wrong: a miss."}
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
	Coach       Message = "Coach"
	CoachHint   Message = "The exact odds of each guess"
	Tie         Message = "Tie"
	Fraction    Message = "{n}/{total}"
	UnseenCards Message = "Unseen cards."
	UnseenRank  Message = "{rank}: {n}."
)

// The rules of Higher or Lower, as they are set, listed and explained.
const (
	HiLoSetupHint  Message = "Opponents, points, aces, ties, or a seed"
	Players        Message = "Players"
	Solo           Message = "Solo"
	TwoPlayers     Message = "Two players"
	Level          Message = "Computer’s level"
	Coin           Message = "Coin"
	Middle         Message = "Middle"
	Counter        Message = "Counter"
	LevelsHint     Message = "Coin guesses at random. Middle goes by the card showing. Counter remembers every card seen."
	PointsToWin    Message = "Points to win"
	AcesAre        Message = "Aces are"
	Low            Message = "Low"
	High           Message = "High"
	TieIs          Message = "A tie is a"
	TieResets      Message = "Reset"
	TieMisses      Message = "Miss#option"
	AgainstCoin    Message = "against coin"
	AgainstMiddle  Message = "against middle"
	AgainstCounter Message = "against counter"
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
	LikelierChoice  Message = "Likelier choice"
	NOfTotal        Message = "{n} of {total}"
	Luck            Message = "Luck"
	GoodLuck        Message = "+{amount}"
	BadLuck         Message = "−{amount}"
	LostToTies      Message = "Lost to ties"
	ReviewTotals    Message = "Right guesses: {right}, where the odds promised {expected}. Ties: {ties}."
	GuessByGuess    Message = "Guess by guess"
	TimelineSpoken  Message = "The chance and result of each guess: {list}."
	TimelineLegend  Message = "Taller bars had better odds. Hollow ones failed, and a dot marks a point."
	NoneDoubtful    Message = "No guess was doubtful."
	SomeDoubtful    Message = "Numbered guesses were doubtful: open one to see its odds."
	AgainstCounting Message = "Against perfect card counting"
	GuessesInGame   Message = "Guesses in this game"
	CounterSameDeal Message = "Counter, same deal"
	CounterTypical  Message = "Counter, typically"
	ShorterThan     Message = "This game was shorter than {share} of {n} that the counter strategy played by the same rules."
	BothCounted     Message = "These figures count both players’ guesses, so they measure the game and not you."
)

// ChanceAndVerdict is one guess of the review's timeline, in words.
var ChanceAndVerdict = [...]Message{
	hilo.Right: "{chance} right", hilo.Point: "{chance} point", hilo.Win: "{chance} win",
	hilo.Tie: "{chance} tie", hilo.Miss: "{chance} miss",
}
