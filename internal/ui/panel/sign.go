package panel

import (
	"cardtable/internal/replay"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Sign asks for the name that goes with a challenge.
type Sign struct {
	app.Compo
	Name   string        // as it has been typed so far
	Submit words.Message // says what OnSend does
	OnType func(name string)
	OnSend func()

	first string // the Name that the field was made with
}

// Title names the panel.
func (*Sign) Title() words.Message { return words.YourName }

// OnInit notes the field's first text.
func (c *Sign) OnInit() { c.first = c.Name }

// Render draws the form.
func (c *Sign) Render() app.UI {
	field := widget.TextInput("ownName", c.first, func(typed string) { c.OnType(typed) }).MaxLength(replay.LongestName)
	return Body(form("signForm", "send", c.Submit, func() { c.OnSend() }, nil,
		widget.Labelled(words.NameQuestion.String(), field),
		app.P().Class("hint").Text(words.NameHint.String()),
	))
}
