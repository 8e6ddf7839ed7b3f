package words

import (
	"strings"

	"cardtable/internal/card"
)

// FaceDown is the name of any card that cannot be seen.
const FaceDown Message = "Face-down card"

const (
	cardName    Message = "{rank} of {suit}"
	rankSymbols Message = "A 2 3 4 5 6 7 8 9 10 J Q K"
)

var (
	ranks = [card.Ranks]Message{
		"Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King",
	}
	suits = [card.MaxSuits]Message{"clubs", "diamonds", "hearts", "spades", "moons", "stars"}
)

// Card is a card's name: "Seven of hearts".
func Card(c card.Card) string {
	return cardName.With("rank", ranks[c.Val()-1], "suit", suits[c.Suit()])
}

// Rank is a card's rank in words: "Seven".
func Rank(c card.Card) string { return ranks[c.Val()-1].String() }

// RankSymbol is a card's rank as its corner shows it: "7", "Q".
func RankSymbol(c card.Card) string { return strings.Fields(rankSymbols.String())[c.Val()-1] }
