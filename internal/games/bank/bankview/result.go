package bankview

import (
	"cardtable/internal/games/bank"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Result is the stars of a finished game. The names and totals stay on the table.
type Result struct {
	app.Compo
	Stars []bank.Star
}

// Render draws the stars.
func (c *Result) Render() app.UI {
	stars := make([]app.UI, len(c.Stars))
	for i, star := range c.Stars {
		stars[i] = drawStar(i, star)
	}
	return app.Div().ID("stars").Body(stars...)
}
