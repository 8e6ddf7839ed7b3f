package panel

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Question asks before something is lost.
type Question struct {
	app.Compo
	Heading words.Message
	Text    string
	No, Yes Answer
}

// An Answer is one of a Question's buttons.
type Answer struct {
	ID, Class string
	Label     words.Message
	OnPress   func()
}

// Title names the panel.
func (c *Question) Title() words.Message { return c.Heading }

// Render draws the question.
func (c *Question) Render() app.UI {
	button := func(a Answer) app.UI { return widget.TextButton(a.ID, a.Label, a.OnPress).Class(a.Class) }
	return Body(app.P().Text(c.Text), app.Div().Class("actions").Body(button(c.No), button(c.Yes)))
}
