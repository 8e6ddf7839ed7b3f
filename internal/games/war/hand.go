package war

import "cardtable/internal/card"

// A hand is a queue of cards in a ring, so that playing never allocates. The
// ring has 256 places so that the byte indices wrap round by themselves.
type hand struct {
	ring        [256]card.Card
	top, bottom uint8
}

// This stops compiling if new suits make a deck too big for the ring.
const _ = uint8(card.MaxDeck)

func (h *hand) size() int { return int(h.bottom - h.top) }

// at is the card with i cards above it.
func (h *hand) at(i int) card.Card { return h.ring[h.top+uint8(i)] }

func (h *hand) draw() card.Card {
	h.top++
	return h.ring[h.top-1]
}

func (h *hand) putUnder(cards card.Deck) {
	for _, c := range cards {
		h.ring[h.bottom] = c
		h.bottom++
	}
}
