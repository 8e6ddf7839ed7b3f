package words

// The table of Bank It.
const (
	BankTitle  Message = "Bank It"
	Bank       Message = "Bank#verb"
	NMoves     Message = "{n} {n:move|moves}"
	Banked     Message = "Banked"
	Pot        Message = "Pot"
	NextAdds   Message = "+{n} if right"
	Gain       Message = "+{n}"
	Loss       Message = "−{n}"
	CallBanked Message = "Banked {n}"
	BankPot    Message = "Bank {n}"
	ToBeat     Message = "{n} to beat"
	BankRisk   Message = "Aces are low · A miss or a tie loses the pot"
	BankStake  Message = "A right guess wins {adds}. A wrong one loses {pot}."
	BankFree   Message = "A right guess wins {adds}. There is nothing to lose."
	BestTotal  Message = "Best total"
	Totals     Message = "Totals"
	BankAim    Message = "One deck. The bigger bank wins."
	StarWon    Message = "A star: you matched or beat {level}, which made {n}."
	StarLost   Message = "No star: {level} made {n}."
)

// What the status line says in Bank It.
const (
	BankPrompt    Message = "Higher or lower? Each right guess grows the pot. Bank it before you miss."
	BankChallenge Message = "{player} challenges you to beat {n}."
	BankInBrief   Message = "Right guesses grow the pot. Bank it before you miss."
	PotIs         Message = "The pot is {n}."
	PotLost       Message = "The pot of {n} is lost."
	BankTie       Message = "A tie."
	BankOrRisk    Message = "Bank it, or risk it?"
	LastCardBanks Message = "One card left!"
	BankedPot     Message = "You banked {n}. That makes {total}."
	OwnStanding   Message = "You have banked {n}, with {left} {left:card|cards} left."
	RivalStanding Message = "{player} has banked {n}, with {pot} in the pot."
)

// The rules of Bank It.
const (
	BankSetupHint  Message = "Your rival’s level, or a deal code"
	BankEasyHint   Message = "Banks every right guess"
	BankNormalHint Message = "Banks after three in a row"
	BankHardHint   Message = "Counts the cards and weighs each risk"
	RuleBankGuess  Message = "Go once through the deck, saying whether each card is higher or lower than the last. Aces are low and suits do not count."
	RulePotText    Message = "Each right guess in a row adds one more than the last, so the pot goes 1, 3, 6, 10, 15. A wrong guess or a tie loses it."
	RuleBank       Message = "Bank#noun"
	RuleBankText   Message = "Bank the pot whenever you like, and it is yours to keep. The next pot starts again from 1. The last one banks itself."
	RuleWinBank    Message = "Your rival meets the same cards, and the bigger bank wins. You get a star for each computer level that you match or beat."
)

// The review of Bank It.
const (
	BankReviewLead  Message = "You banked {total}, and went clearly against the odds {n} {n:time|times}."
	BankFlawless    Message = "You banked {total}, and made no clear mistake."
	RaceSummary     Message = "Both totals across the deck. Halfway it was {own} to {rival}, and at the end {ownEnd} to {rivalEnd}."
	DecidingMoments Message = "The cards that decided it"
	BankedInstead   Message = "On the {card} you banked {pot}, when a guess had a chance of {chance} to add {adds}."
	GainedOnRival   Message = "You gained {n} on your rival."
	LostToRival     Message = "Your rival gained {n} on you."
	LevelWithRival  Message = "Your rival did just as well."
	SoundChoice     Message = "A sound choice."
	SoundButUnlucky Message = "A sound choice, but unlucky."
	CloseCall       Message = "A close call, and no mistake."
	JustLucky       Message = "Against the odds: just lucky."
	TooCareful      Message = "Too careful: the odds were with you."
	TooBold         Message = "Too bold: the odds were against you."
)

// Risked tells of a guess in the review.
var Risked = ByGuess{
	"On the {card} you risked {pot} on higher, with a chance of {chance} to add {adds}.",
	"On the {card} you risked {pot} on lower, with a chance of {chance} to add {adds}.",
}
