package warview

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Autoplay is the controls of a game that plays itself. They are folded away until Auto is pressed.
type Autoplay struct {
	app.Compo
	Wanted, StopAtWar bool
	Speed             int

	OnSpeed, OnStopAtWar, OnSkip func()
}

// Render draws the three buttons.
func (c *Autoplay) Render() app.UI {
	return app.Div().Class("autoplay").Hidden(!c.Wanted).Role("group").Aria("label", words.Autoplay.String()).Body(
		widget.SpeedButton(c.Speed, c.OnSpeed),
		widget.Button("stopAtWar", c.OnStopAtWar).Aria("pressed", c.StopAtWar).
			Body(app.Span().Class("box").Body(widget.IconTick.Draw()), app.Text(words.StopAtWar.String())),
		widget.Button("skip", c.OnSkip).Aria("label", words.SkipToEnd.String()).Body(app.Text(words.Skip.String()), widget.IconSkip.Draw()),
	)
}
