package words

// The table of War.
const (
	WarTitle    Message = "War"
	Flip        Message = "Flip"
	NFlips      Message = "{n} {n:flip|flips}"
	Flips       Message = "Flips"
	FewestFlips Message = "Fewest flips"
	Wars        Message = "Wars"
	BiggestPool Message = "Biggest haul"
	PileSize    Message = "{count} {n:card|cards}"
	WarCry      Message = "War!"
	AtStake     Message = "{n} {n:card|cards} at stake"
	NCards      Message = "{n} {n:card|cards}"
	NWars       Message = "{n} {n:war|wars}"
	Autoplay    Message = "Autoplay"
	Auto        Message = "Auto"
	StopAtWar   Message = "Stop at war"
	Skip        Message = "Skip"
	SkipToEnd   Message = "Skip to the end"
	QuickGame   Message = "Quick game"
	FullGame    Message = "Full game"
	LeadSummary Message = "Lead after {n} {n:flip|flips}. Biggest for {first}: {best}. Biggest for {second}: {worst}."
	LeadLevel   Message = "Neck and neck"
)

// What the status line and the result say in War.
const (
	WarPrompt       Message = "Flip a card each. The higher card takes both; a tie means war."
	PlayingByItself Message = "Playing by itself."
	CardAgainstCard Message = "{first} against {second}."
	PileSizes       Message = "{first} {first:card|cards} to {second}."
	WarBegins       Message = "War! {n} {n:card|cards} at stake."
	Captured        Message = "Captured: {list}."
	BothRanOut      Message = "Both players ran out of cards in the same war."
	Endless         Message = "The hands came round to an earlier order, so the game would never end."
)

// Messages about a player of War.
var (
	LeadBy    = Personal{"You lead by {n}", "{player} leads by {n}"}
	OwnCard   = Personal{"Your card", "{player}’s card"}
	TurnsCard = Personal{"You turn the {card}.", "{player} turns the {card}."}
	TakesBoth = Personal{"You take both.", "{player} takes both."}
	WinsWar   = Personal{"You win the war and {n} {n:card|cards}.", "{player} wins the war and {n} {n:card|cards}."}
	HoldsAll  = Personal{"You hold all {n} {n:card|cards}.", "{player} holds all {n} {n:card|cards}."}
	RanOut    = Personal{"You ran out of cards in a war.", "{player} ran out of cards in a war."}
)

// The rules of War, as they are set, listed and explained.
const (
	WarSetupHint    Message = "Opponents, length, the deck, or a deal code"
	WarComputerHint Message = "It flips when you do"
	GameLength      Message = "Length"
	RanksOption     Message = "Cards in each suit (the highest stay in)"
	SuitsOption     Message = "Suits (six adds moons and stars)"
	DownOption      Message = "Face-down cards in a war"
	Pickup          Message = "Cards you win"
	Shuffled        Message = "Get shuffled"
	InOrder         Message = "Stay in order"
	TypicalLength   Message = "{cards} {cards:card|cards}. A typical game takes about {flips} {flips:flip|flips}."
	RanksTag        Message = "{n} {n:card|cards} a suit"
	SuitsTag        Message = "{n} {n:suit|suits}"
	DownTag         Message = "{n} face down"
	OrderedTag      Message = "won cards stay in order"

	RuleDeal           Message = "Deal#noun"
	RuleDealText       Message = "The deck of {n} {n:card|cards} is shuffled and cut into two piles."
	RuleFlip           Message = "Flip#noun"
	RuleFlipText       Message = "Both players turn up their top card, and the higher takes both. Aces are high and suits do not count."
	RuleWar            Message = "War#event"
	RuleWarText        Message = "After a tie, each lays {n} {n:card|cards} face down, or all but their last, and the next flip takes everything. Wars can repeat."
	RulePickupShuffled Message = "Cards that you take are shuffled and go under your pile."
	RulePickupOrdered  Message = "Cards that you take go under your pile in order, your own first. If both piles come round to an earlier order, the game is a draw."
	RuleWinWar         Message = "Take every card. A player who ties with their last card loses; if both do, it is a draw."
)
