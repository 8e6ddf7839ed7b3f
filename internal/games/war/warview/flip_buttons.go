package warview

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// FlipButtons are Flip or, between friends, one for each; and Auto beside them.
type FlipButtons struct {
	app.Compo
	Friends bool
	Players [2]words.Player
	Turned  [2]bool // who is waiting for the other
	Running bool    // autoplay
	OnFlip  func(seat int)
	OnAuto  func()
}

// Render draws the buttons.
func (c *FlipButtons) Render() app.UI {
	icon, label := widget.IconPlay, msgAuto
	if c.Running {
		icon, label = widget.IconPause, words.Pause
	}
	return app.Div().Class("flips").Body(
		c.flips(),
		widget.Button("autoplay", c.OnAuto).Body(icon.Draw(), app.Text(label.String())),
	)
}

func (c *FlipButtons) flips() app.UI {
	controls := app.Div().ID("controls")
	button := func(id string, seat int) app.HTMLButton {
		return widget.Button(id, func() { c.OnFlip(seat) }).Class("main")
	}
	if !c.Friends {
		return controls.Body(button("flip", 0).Text(msgFlip.String()))
	}
	own := func(id string, seat int) app.UI {
		return button(id, seat).Aria("disabled", c.Turned[seat]).
			Body(app.Text(msgFlip.String()+" "), widget.Name(c.Players[seat].String()))
	}
	return controls.Class("friends").Body(own("flip", 0), own("flip2", 1))
}
