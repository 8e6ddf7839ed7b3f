package hiloview

import (
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Score is a player's points, as chips and as a number.
type Score struct {
	app.Compo
	ID           string // of the number
	Label        string
	Points, Goal int
	Gained       bool // the last point is new
	Lost         int  // points that a tie has just wiped
	ToPlay       bool
}

// Render draws the score.
func (c *Score) Render() app.UI {
	chips := make([]app.UI, c.Goal)
	for i := range chips {
		chips[i] = app.Span().Class("chip",
			widget.When(i < c.Points, "won"),
			widget.When(c.Gained && i == c.Points-1, "fresh"),
			widget.When(i < c.Lost, "lost"),
		)
	}
	return app.P().Class("plate").Body(
		widget.Name(c.Label),
		app.Span().Class("chips").Aria("hidden", true).Body(chips...),
		app.Span().Class("score").Body(
			app.Span().ID("%s", c.ID).Text(c.Points),
			widget.Span("goal", " "+msgOfGoal.With("n", c.Goal)),
		),
		app.If(c.ToPlay, widget.Span("tag", msgToPlay.String())),
	)
}
