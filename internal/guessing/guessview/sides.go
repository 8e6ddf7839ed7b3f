package guessview

import (
	"cardtable/internal/card"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Deck is the cards still to come.
type Deck struct {
	app.Compo
	Left int
}

// Render draws the pile and its size.
func (c *Deck) Render() app.UI {
	before, after := msgCardsLeft.Around("n")
	return app.Div().Class("side").Body(
		widget.Pile(c.Left, 8),
		app.Span().Class("caption").Body(
			widget.Spoken(msgDeckIs.String()+" "),
			app.Text(before),
			app.Span().ID("deckCount").Text(c.Left),
			app.Text(after),
		),
	)
}

// Pair is the two cards of the last guess, marked with how it went.
type Pair struct {
	app.Compo
	Against, Turned card.Card
	Verdict         string // "right", "miss" or "tie"; "" hides the pair
	Faces           widget.Faces
}

var verdictMarks = map[string]widget.Icon{"right": widget.IconTick, "tie": widget.IconEqual, "miss": widget.IconCross}

// Render draws the cards, or keeps their place.
func (c *Pair) Render() app.UI {
	side := app.Div().Class("side")
	if c.Verdict == "" {
		return side
	}
	return side.Body(
		widget.Spoken(msgLastPair.String()),
		app.Span().Class("last", c.Verdict).Body(
			c.Faces.Image(c.Against, true), c.Faces.Image(c.Turned, true).ID("lastCard"), verdictMarks[c.Verdict].Draw()),
	)
}
