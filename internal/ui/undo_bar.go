package ui

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// UndoBar offers to bring back the game that a new deal replaced. It stands
// above the status line until the first move, and covers nothing.
type UndoBar struct {
	app.Compo
	Offered bool
	Text    string
	OnUndo  func()
}

// Render draws the bar. Its live region is always there, so that the offer is heard.
func (c *UndoBar) Render() app.UI {
	return app.Div().Class("undo").Aria("live", "polite").Body(app.If(c.Offered, app.Div().Class("notice").Body(
		app.P().Text(c.Text),
		widget.TextButton("undo", words.Undo, c.OnUndo).Class("main"),
	)))
}
