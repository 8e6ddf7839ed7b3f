// Package guessview holds the components of any game of guessing higher or lower.
package guessview

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/table"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// GuessButtons are Higher and Lower.
type GuessButtons struct {
	app.Compo
	Odds    *hilo.Odds // nil unless the coach is on
	Waiting bool       // it is the computer's turn
	Third   app.UI     // another move that the game has; may be nil
	OnGuess func(hilo.Guess)
}

// Render draws the buttons.
func (c *GuessButtons) Render() app.UI {
	return app.Div().ID("controls").Body(c.button("higher", hilo.Higher, widget.IconUp), c.button("lower", hilo.Lower, widget.IconDown), c.Third)
}

func (c *GuessButtons) button(id string, guess hilo.Guess, arrow widget.Icon) app.UI {
	var chance string
	if c.Odds != nil {
		chance = " " + words.Percent(c.Odds.Chance(guess))
	}
	// aria-disabled, because a disabled button would drop the focus.
	return widget.Button(id, func() { c.OnGuess(guess) }).Class("main").Aria("disabled", c.Waiting).
		Body(arrow.Draw(), app.Text(words.Guess.For(guess).String()), widget.Span("chance", chance))
}

// Shortcuts are the keys for the two guesses.
func Shortcuts(press func(hilo.Guess) func(*table.Match)) []view.Shortcut {
	return []view.Shortcut{
		{Keys: []string{"arrowup", "h"}, Label: words.KeyUpOrH, Meaning: words.Higher, Press: press(hilo.Higher)},
		{Keys: []string{"arrowdown", "l"}, Label: words.KeyDownOrL, Meaning: words.Lower, Press: press(hilo.Lower)},
	}
}
