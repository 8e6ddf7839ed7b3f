package ui

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Tools is the row of quiet buttons at the foot of the table.
type Tools struct {
	app.Compo
	Label words.Message
	Tools []Tool
}

// A Tool is one of those buttons.
type Tool struct {
	ID      string
	Label   words.Message
	OnPress func()
	Opens   bool // a panel

	// Players, if there are any, stand in place of the Label. Then the tool needs a Name that says what it is.
	Players, Name string
}

// Render draws the buttons.
func (c *Tools) Render() app.UI {
	buttons := make([]app.UI, len(c.Tools))
	for i, tool := range c.Tools {
		// The same id may do something else in the next game, so the press looks its tool up afresh.
		button := widget.TextButton(tool.ID, tool.Label, func() { c.Tools[i].OnPress() })
		if tool.Players != "" {
			button.Aria("label", tool.Name).Body(widget.IconPeople.Draw(), app.Text(tool.Players))
		}
		if tool.Opens {
			button.Aria("haspopup", "dialog")
		}
		buttons[i] = button
	}
	return app.Nav().Class("tools").Aria("label", c.Label.String()).Body(buttons...)
}
