package ui

import (
	"cardtable/internal/card"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Cascade is the shower of cards that greets a win.
type Cascade struct {
	app.Compo
	Falling bool
	Faces   widget.Faces
}

// Render draws two suits, which the style sheet sends bouncing to either side.
func (c *Cascade) Render() app.UI {
	var cards []app.UI
	for i := 0; c.Falling && i < 2*card.Ranks; i++ {
		face := card.New(card.King-i/2, card.Hearts+card.Suit(i%2))
		cards = append(cards, c.Faces.Image(face, true).Alt("").DataSet("n", i/2))
	}
	return app.Div().Class("cascade").Aria("hidden", true).Body(cards...)
}
