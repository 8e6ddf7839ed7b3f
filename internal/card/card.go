// Package card holds what the games share: cards, decks, seeds and shuffling.
package card

import (
	"fmt"
	"strings"
)

// A Card is its place in the ordered deck. One byte, so that hands copy and
// compare cheaply and a game can be played without allocating.
type Card uint8

// The values that have names. The rest are their number.
const (
	Ace   = 1
	Jack  = 11
	Queen = 12
	King  = 13
)

// Ranks is the number of cards in a full suit.
const Ranks = 13

// BackSrc is the image of any face-down card.
const BackSrc = "cards/back.svg"

const rankLetters = "A23456789TJQK"

// New returns the card of the given value, ace 1 to king 13, and suit.
func New(val int, suit Suit) Card { return Card(int(suit)*Ranks + val - 1) }

// Parse reads the notation that String writes.
func Parse(text string) (Card, error) {
	if len(text) == 2 {
		rank := strings.IndexByte(rankLetters, text[0])
		suit := strings.IndexByte(suitLetters, text[1])
		if rank >= 0 && suit >= 0 {
			return New(rank+1, Suit(suit)), nil
		}
	}
	return 0, fmt.Errorf("%q is not a card", text)
}

// Val is the card's value: ace 1 to king 13.
func (c Card) Val() int { return int(c%Ranks) + 1 }

// AceHighVal is Val with the ace at 14, above the king.
func (c Card) AceHighVal() int {
	val := c.Val()
	if val != Ace {
		return val
	}
	return King + 1
}

// Suit is the card's suit.
func (c Card) Suit() Suit { return Suit(c / Ranks) }

// Src is the card's image, relative to the page.
func (c Card) Src() string { return "cards/" + c.String() + ".svg" }

// FourColourSrc is the card's image in the four-colour deck, which shares
// every face with the ordinary one but the clubs and diamonds.
func (c Card) FourColourSrc() string {
	suit := c.Suit()
	if suit == Clubs || suit == Diamonds {
		return "cards/four/" + c.String() + ".svg"
	}
	return c.Src()
}

// String is the card's notation, rank then suit: "7H".
func (c Card) String() string {
	return string([]byte{rankLetters[c.Val()-1], suitLetters[c.Suit()]})
}
