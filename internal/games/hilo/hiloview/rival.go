package hiloview

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Rival is a challenger's points and progress, after as many guesses as the player's.
type Rival struct {
	app.Compo
	hilotable.Progress
	Name            string
	Goal            int
	Guesses, ToBeat int
}

// Render draws the rival, with backs in place of cards.
func (c *Rival) Render() app.UI {
	steps := make([]app.UI, hilo.RowSize-1)
	for i := range steps {
		steps[i] = app.Span().Class(widget.When(i < c.Run, "made"))
	}
	race := msgGuessesSoFar.With("n", c.Guesses, "total", c.ToBeat)
	if c.Finished {
		race = msgFinishedIn.With("n", c.ToBeat)
	}
	return app.Div().ID("rival").Role("group").Aria("label", c.Name).Body(
		&Score{ID: "rivalScore", Label: c.Name, Points: c.Score, Goal: c.Goal},
		app.Span().Class("steps").Aria("hidden", true).Body(steps...),
		app.Progress().Max(c.ToBeat).Attr("value", min(c.Guesses, c.ToBeat)).Aria("hidden", true),
		widget.Span("caption", race),
	)
}
