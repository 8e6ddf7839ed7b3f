package hiloview

import (
	"cardtable/internal/hilo"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Row is a player's five cards.
type Row struct {
	app.Compo
	Row      hilo.Row
	Faces    widget.Faces
	Turning  *hilo.Outcome // the guess whose card is being shown
	Dealt    int           // how many cards, from the left, are arriving
	Shuffled bool
}

// Render draws the cards. The style sheet lays them out and animates them.
func (c *Row) Render() app.UI {
	// Before the engine has dealt, the first card is the one in play although it is face down.
	current := max(c.Row.FaceUp-1, 0)
	cards := make([]app.UI, hilo.RowSize)
	for i := range cards {
		cards[i] = app.Span().Class("card",
			widget.When(i < current, "passed"),
			widget.When(i == current, "current"),
			widget.When(i == current && c.Turning != nil, "turned"),
			widget.When(i > current, "ahead"),
			widget.When(i < c.Dealt, "dealt"),
		).Body(c.Faces.Image(c.Row.Cards[i], i < c.Row.FaceUp).Attr("name", "pCardImg"))
	}
	return app.Div().Class("row").Body(app.Div().Class("cards").Body(cards...), c.callout())
}

// callout repeats the heart of the status line, large, over the cards.
func (c *Row) callout() app.UI {
	var text string
	switch out := c.Turning; {
	case c.Shuffled:
		// Not a span like the verdict before it, so that it makes its own entrance.
		return app.Div().Class("callout", "shuffled").Aria("hidden", true).Text(words.CallShuffled.String())
	case out == nil || out.Verdict == hilo.Right:
		return nil
	case out.Verdict.Held():
		text = words.CallPoint.String()
	case out.Lost > 0:
		text = words.CallTieLost.With("n", out.Lost)
	case out.Verdict == hilo.Tie:
		text = words.CallTie.String()
	default:
		text = words.CallMiss.String()
	}
	return widget.Span("callout", text).Class(c.Turning.Verdict.String()).Aria("hidden", true)
}
