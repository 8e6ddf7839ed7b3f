package war_test

import (
	"fmt"

	"cardtable/internal/games/war"
)

func Example() {
	game := war.New(war.Default(), "v260")
	out, err := game.Flip()
	if err != nil {
		panic(err)
	}
	fmt.Println(out.Up, "go to player", out.Taker)

	game.Finish()
	fmt.Println("player", game.Winner(), "wins after", game.Tally().Flips, "flips:", game.Ending())
	// Output:
	// [TH 8H] go to player 0
	// player 0 wins after 38 flips: all-cards
}
