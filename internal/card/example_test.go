package card_test

import (
	"fmt"

	"cardtable/internal/card"
)

func ExampleDeck_Shuffle() {
	deck := card.NewDeck(card.Ranks, card.StandardSuits)
	deck.Shuffle(card.Seed("v190").Stream("hilo"))
	fmt.Println(deck[:5])
	// Output: [7S AH 6H QS 7H]
}
