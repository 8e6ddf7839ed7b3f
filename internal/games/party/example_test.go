package party_test

import (
	"fmt"

	"cardtable/internal/games/party"
	"cardtable/internal/guessing/banking"
)

// Banking leaves the pot standing for the next seat.
func Example() {
	game := party.New(2, "v4")
	for _, move := range []banking.Move{banking.Higher, banking.Lower, banking.Bank, banking.Lower, banking.Bank} {
		out, _ := game.Move(move)
		fmt.Println("seat", out.Seat(), move, out.Verdict, "pot", out.After.Pot, "banks", out.After.Banks[:2])
	}
	// Output:
	// seat 0 higher right pot 1 banks [0 0]
	// seat 0 lower right pot 3 banks [0 0]
	// seat 0 bank banked pot 3 banks [3 0]
	// seat 1 lower right pot 6 banks [3 0]
	// seat 1 bank banked pot 6 banks [3 6]
}
