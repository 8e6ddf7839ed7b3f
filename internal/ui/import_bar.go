package ui

import (
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ImportBar shows that an import is going on while the player does something else.
type ImportBar struct {
	app.Compo
	Percent int // 0 hides it
}

// Render draws the bar, or keeps its place.
func (c *ImportBar) Render() app.UI {
	if c.Percent == 0 {
		return widget.Placeholder()
	}
	return panel.ImportProgress(c.Percent).ID("importing")
}
