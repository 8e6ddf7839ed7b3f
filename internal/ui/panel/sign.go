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
	Name   string
	Submit words.Message // says what OnSend does
	OnSend func(name string)

	typed string
}

// Title names the panel.
func (*Sign) Title() words.Message { return words.YourName }

// OnInit starts from the name last used.
func (c *Sign) OnInit() { c.typed = c.Name }

// Render draws the form.
func (c *Sign) Render() app.UI {
	field := widget.TextField("ownName", c.Name, &c.typed).MaxLength(replay.LongestName)
	return Body(form("signForm", "send", c.Submit, func() { c.OnSend(c.typed) }, nil,
		widget.Labelled(words.NameQuestion.String(), field),
		app.P().Class("hint").Text(words.NameHint.String()),
	))
}
