package card

// A Suit is an index into the list of suits, in the order of the ordered deck.
type Suit uint8

// The four French suits, then the two that only War uses.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
	Moons
	Stars
)

// A new suit is a letter at the end of these, its pip in package art, and its
// name in package words.
const suitLetters = "CDHSMR"

const (
	// StandardSuits is the number of suits in a 52-card deck.
	StandardSuits = 4
	// MaxSuits is the number of suits that exist.
	MaxSuits = len(suitLetters)
)
