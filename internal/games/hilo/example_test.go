package hilo_test

import (
	"fmt"

	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing"
)

func Example() {
	game := hilo.New(hilo.Default(), "v190")
	for _, guess := range []guessing.Guess{guessing.Lower, guessing.Higher, guessing.Lower} {
		out, err := game.Guess(guess)
		if err != nil {
			panic(err)
		}
		fmt.Println(guess, "than", out.Against, "turns", out.Turned, "-", out.Verdict)
	}
	// Output:
	// lower than 7S turns AH - right
	// higher than AH turns 6H - right
	// lower than 6H turns QS - miss
}

func ExampleView_Odds() {
	view := hilo.New(hilo.Default(), "v190").View()
	fmt.Printf("%v: %+v\n", view.Showing(), view.Odds())
	// Output: 7S: {Higher:24 Lower:24 Same:3}
}
