package partyview

import (
	"cardtable/internal/games/party/partytable"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/guessing/guessview"
	"cardtable/internal/table"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Pot is the shared pot, which stands before the seat to move.
type Pot struct {
	app.Compo
	Scene partytable.Scene
	Phase table.Phase
}

// Render draws the chips and their number. The style sheet slides them to the seat in data-n.
func (c *Pot) Render() app.UI {
	s := c.Scene
	var fresh int
	var swept, loss app.UI
	switch {
	case c.Phase == guesstable.Paying:
		fresh = s.Run
	case c.Phase == partytable.Busting && s.Last.Lost() > 0:
		swept = guessview.Chips(s.Last.Lost(), 0, 0).Class("swept")
		loss = widget.Span("change lost", guesstable.MsgLoss.With("n", s.Last.Lost())).Aria("hidden", true)
	}
	return app.Div().Class("kitty", "tinted").DataSet("n", s.Turn).Body(
		app.Div().Class("heap").Aria("hidden", true).Body(guessview.Chips(s.Pot, fresh, 0), swept),
		app.P().Body(
			widget.Span("caption", guesstable.MsgPot.String()),
			app.Span().ID("pot").Class("sum").Text(s.Pot),
		),
		loss,
	)
}
