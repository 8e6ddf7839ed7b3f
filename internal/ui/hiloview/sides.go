package hiloview

import (
	"cardtable/internal/hilo"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Deck is the cards still to be dealt.
type Deck struct {
	app.Compo
	Left int
}

// Render draws the pile and its size.
func (c *Deck) Render() app.UI {
	before, after := words.CardsLeft.Around("n")
	return app.Div().Class("side").Body(
		widget.Pile(c.Left, 8),
		app.Span().Class("caption").Body(
			widget.Spoken(words.DeckIs.String()+" "), app.Text(before), app.Span().ID("deckCount").Text(c.Left), app.Text(after)),
	)
}

// LastCard is the card that ended the last run, marked with how it did.
type LastCard struct {
	app.Compo
	Guess *hilo.Outcome // nil until a run has ended
	Faces widget.Faces
}

var verdictMarks = [...]widget.Icon{
	hilo.Point: widget.IconTick, hilo.Win: widget.IconTick, hilo.Tie: widget.IconEqual, hilo.Miss: widget.IconCross,
}

// Render draws the card, or its empty place.
func (c *LastCard) Render() app.UI {
	side, place, caption := app.Div().Class("side"), app.Span().Class("pile"), widget.Span("caption", words.LastCard.String())
	if c.Guess == nil {
		return side.Aria("hidden", true).Body(place, caption)
	}
	verdict := c.Guess.Verdict
	place.Class(verdict.String()).Body(c.Faces.Image(c.Guess.Turned, true).ID("lastCard"), verdictMarks[verdict].Draw())
	return side.Body(place, caption)
}
