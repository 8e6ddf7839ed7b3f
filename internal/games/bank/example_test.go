package bank_test

import (
	"fmt"

	"cardtable/internal/games/bank"
	"cardtable/internal/guessing/banking"
)

func Example() {
	game := bank.New("v5")
	for _, move := range []banking.Move{banking.Higher, banking.Bank, banking.Higher} {
		out, _ := game.Move(move)
		fmt.Println(move, out.Verdict, out.After.Showing, "pot", out.After.Pot, "bank", out.After.Banked)
	}
	// Output:
	// higher right 4D pot 1 bank 0
	// bank banked 4D pot 0 bank 1
	// higher miss AC pot 0 bank 1
}
