package bankview

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Result is both totals, and a star for each level that the player matched.
type Result struct {
	app.Compo
	Names      [2]words.Player
	Own, Rival int
	Stars      []bank.Star
}

// Render draws the totals and the stars.
func (c *Result) Render() app.UI {
	stars := make([]app.UI, len(c.Stars))
	for i, star := range c.Stars {
		spoken := msgStarLost
		if star.Earned {
			spoken = msgStarWon
		}
		stars[i] = app.Span().Class(widget.When(star.Earned, "earned")).DataSet("n", i).
			Role("img").Aria("label", spoken.With("level", words.Levels[i], "n", star.Total)).
			Body(widget.IconStar.Draw(), app.Text(words.Details(words.Levels[i].String(), words.Number(star.Total))))
	}
	return app.Div().Class("stack").Body(
		widget.Versus(c.Names, widget.Line{Label: guesstable.MsgBanked, Own: c.Own, Rival: c.Rival}),
		app.Div().ID("stars").Body(stars...),
	)
}
