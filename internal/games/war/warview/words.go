package warview

import "cardtable/internal/words"

// The table of War.
const (
	msgTitle       words.Message = "War"
	msgFlip        words.Message = "Flip"
	msgFlips       words.Message = "Flips"
	msgFewestFlips words.Message = "Fewest flips"
	msgWars        words.Message = "Wars"
	msgBiggestPool words.Message = "Biggest haul"
	msgPileSize    words.Message = "{count} {n:card|cards}"
	msgWarCry      words.Message = "War!"
	msgAtStake     words.Message = "{n} {n:card|cards} at stake"
	msgNCards      words.Message = "{n} {n:card|cards}"
	msgAutoplay    words.Message = "Autoplay"
	msgAuto        words.Message = "Auto"
	msgStopAtWar   words.Message = "Stop at war"
	msgSkip        words.Message = "Skip"
	msgSkipToEnd   words.Message = "Skip to the end"
	msgQuickGame   words.Message = "Quick game"
	msgFullGame    words.Message = "Full game"
	msgLeadSummary words.Message = "Lead after {n} {n:flip|flips}. Biggest for {first}: {best}. Biggest for {second}: {worst}."
	msgLeadLevel   words.Message = "Neck and neck"
)

// Messages about a player of War.
var (
	msgLeadBy = words.Personal{
		You:   "You lead by {n}",
		Named: "{player} leads by {n}",
	}
	msgOwnCard = words.Personal{
		You:   "Your card",
		Named: "{player}’s card",
	}
)

// The rules of War, as they are set, listed and explained.
const (
	msgSetupHint          words.Message = "Opponents, length, the deck, or a deal code"
	msgComputerHint       words.Message = "It flips when you do"
	msgRanksOption        words.Message = "Cards in each suit (the highest stay in)"
	msgSuitsOption        words.Message = "Suits (six adds moons and stars)"
	msgDownOption         words.Message = "Face-down cards in a war"
	msgPickup             words.Message = "Cards you win"
	msgShuffled           words.Message = "Get shuffled"
	msgInOrder            words.Message = "Stay in order"
	msgRuleDeal           words.Message = "Deal#noun"
	msgRuleDealText       words.Message = "The deck of {n} {n:card|cards} is shuffled and cut into two piles."
	msgRuleFlip           words.Message = "Flip#noun"
	msgRuleFlipText       words.Message = "Both players turn up their top card, and the higher takes both. Aces are high and suits do not count."
	msgRuleWar            words.Message = "War#event"
	msgRuleWarText        words.Message = "After a tie, each lays {n} {n:card|cards} face down, or all but their last, and the next flip takes everything. Wars can repeat."
	msgRulePickupShuffled words.Message = "Cards that you take are shuffled and go under your pile."
	msgRulePickupOrdered  words.Message = "Cards that you take go under your pile in order, your own first. If both piles come round to an earlier order, the game is a draw."
	msgRuleWinWar         words.Message = "Take every card. A player who ties with their last card loses; if both do, it is a draw."
)

// The list of keys: what is pressed, then what it does.
const (
	msgKeySpace       words.Message = "Space"
	msgKeyLeftOrA     words.Message = "Left or A"
	msgKeyRightOrL    words.Message = "Right or L"
	msgDoesFlip       words.Message = "War: flip"
	msgDoesFlipFirst  words.Message = "War with a friend: player 1 flips"
	msgDoesFlipSecond words.Message = "War with a friend: player 2 flips"
)

// Replays and autoplay.
const (
	msgSpeed words.Message = "Speed: {speed}"
	msgSlow  words.Message = "Slow"
	msgBrisk words.Message = "Brisk"
	msgFast  words.Message = "Fast"
)
