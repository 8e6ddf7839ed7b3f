package warview

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Autoplay is the controls that play War without the player.
type Autoplay struct {
	app.Compo
	Running, StopAtWar bool
	Speed              int

	OnToggle, OnSpeed, OnStopAtWar, OnSkip func()
}

// Render draws the four buttons.
func (c *Autoplay) Render() app.UI {
	icon, label := widget.IconPlay, words.Auto
	if c.Running {
		icon, label = widget.IconPause, words.Pause
	}
	return app.Div().Class("autoplay").Role("group").Aria("label", words.Autoplay.String()).Body(
		widget.Button("autoplay", c.OnToggle).Class(widget.PlaysOn).Body(icon.Draw(), app.Text(label.String())),
		widget.SpeedButton(c.Speed, c.OnSpeed),
		widget.Button("stopAtWar", c.OnStopAtWar).Class(widget.PlaysOn).Aria("pressed", c.StopAtWar).
			Body(app.Span().Class("box").Body(widget.IconTick.Draw()), app.Text(words.StopAtWar.String())),
		widget.Button("skip", c.OnSkip).Aria("label", words.SkipToEnd.String()).Body(app.Text(words.Skip.String()), widget.IconSkip.Draw()),
	)
}
