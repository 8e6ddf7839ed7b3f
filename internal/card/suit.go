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

// A new suit is an entry at the end of this list, and its pip in package art.
var suits = [...]struct {
	letter byte
	name   string
}{
	{'C', "clubs"},
	{'D', "diamonds"},
	{'H', "hearts"},
	{'S', "spades"},
	{'M', "moons"},
	{'R', "stars"},
}

const (
	// StandardSuits is the number of suits in a 52-card deck.
	StandardSuits = 4
	// MaxSuits is the number of suits that exist.
	MaxSuits = len(suits)
)

// String is the suit's plural name: "hearts".
func (s Suit) String() string { return suits[s].name }
