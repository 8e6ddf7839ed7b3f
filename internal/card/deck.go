package card

import "math/rand/v2"

// MaxDeck is the size of the largest deck.
const MaxDeck = Ranks * MaxSuits

// A Deck is a pile of cards. Index 0 is the top.
type Deck []Card

// NewDeck returns the ordered deck of the first few suits and the strongest
// few ranks, where the ace is the strongest.
func NewDeck(ranks, suits int) Deck {
	deck := make(Deck, 0, ranks*suits)
	weakest := King + 2 - ranks
	for c := range Card(Ranks * suits) {
		if c.AceHighVal() >= weakest {
			deck = append(deck, c)
		}
	}
	return deck
}

// Shuffle shuffles the deck in place.
func (d Deck) Shuffle(stream *rand.Rand) {
	stream.Shuffle(len(d), func(i, j int) { d[i], d[j] = d[j], d[i] })
}

// Cut splits the deck into its top half and the rest.
func (d Deck) Cut() (top, bottom Deck) { return d[:len(d)/2], d[len(d)/2:] }
