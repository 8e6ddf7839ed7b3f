package ui

import (
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Tools is the row of quiet buttons at the foot of the table.
type Tools struct {
	app.Compo
	Label words.Message
	Tools []view.Tool
}

// Render draws the buttons.
func (c *Tools) Render() app.UI {
	buttons := make([]app.UI, len(c.Tools))
	for i, tool := range c.Tools {
		button := widget.TextButton(tool.ID, tool.Label, tool.OnPress)
		if tool.Opens {
			buttons[i] = button.Aria("haspopup", "dialog")
		} else {
			buttons[i] = button.Class(widget.PlaysOn).Aria("current", tool.Current)
		}
	}
	return app.Nav().Class("tools").Aria("label", c.Label.String()).Body(buttons...)
}
