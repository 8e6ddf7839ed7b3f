package panel

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Opponents deals a game against whoever is chosen.
type Opponents struct {
	app.Compo
	Options []Option
	OnSetup func()
}

// An Option is a way to play, one tap away.
type Option struct {
	ID, Label, Hint string
	Current         bool
	OnPress         func()
}

// Title names the panel.
func (*Opponents) Title() words.Message { return words.PlayAgainst }

// Render draws the choices.
func (c *Opponents) Render() app.UI {
	return Body(
		optionList(c.Options),
		widget.TextButton("moreSetup", words.HouseRules, c.OnSetup),
	)
}

func optionList(options []Option) app.UI {
	buttons := make([]app.UI, len(options))
	for i, o := range options {
		buttons[i] = widget.Button(o.ID, o.OnPress).Class("link").Aria("current", o.Current).
			Body(widget.Hinted(o.Label, o.Hint), widget.IconTick.Draw())
	}
	return app.Div().Class("list", "options").Body(buttons...)
}
