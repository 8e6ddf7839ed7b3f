package ui

import (
	"unicode/utf8"

	"cardtable/internal/table"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// StatusLine is the live region that tells each move.
type StatusLine struct {
	app.Compo
	Status table.Status
}

// Render draws the status, smaller if it is long.
func (c *StatusLine) Render() app.UI {
	const roomFor = 80 // characters at full size
	long := utf8.RuneCountInString(c.Status.Text) > roomFor
	return app.P().ID("status").Class(widget.When(long, "long")).Role("status").
		Body(&widget.ChangingText{Text: c.Status.Text, Aside: c.Status.Aside})
}
