package warview

import (
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// AutoplayButtons are the controls of a game that plays itself. They are folded away until Auto is pressed.
type AutoplayButtons struct {
	app.Compo
	Wanted, StopAtWar bool
	Speed             app.UI

	OnStopAtWar, OnSkip func()
}

// Render draws the three buttons.
func (c *AutoplayButtons) Render() app.UI {
	return app.Div().Class("autoplay").Hidden(!c.Wanted).Role("group").Aria("label", msgAutoplay.String()).Body(
		c.Speed,
		widget.Button("stopAtWar", c.OnStopAtWar).Aria("pressed", c.StopAtWar).
			Body(app.Span().Class("box").Body(widget.IconTick.Draw()), app.Text(msgStopAtWar.String())),
		widget.Button("skip", c.OnSkip).Aria("label", msgSkipToEnd.String()).
			Body(app.Text(msgSkip.String()), widget.IconSkip.Draw()),
	)
}

// SpeedButton steps through the speeds of autoplay and replays.
type SpeedButton struct {
	app.Compo
	Speed  wartable.Speed
	OnNext func()
}

var speedNames = [...]words.Message{wartable.Slow: msgSlow, wartable.Brisk: msgBrisk, wartable.Fast: msgFast}

// Render draws the button, named for the speed in use.
func (c *SpeedButton) Render() app.UI {
	name := speedNames[c.Speed]
	return widget.TextButton("speed", name, c.OnNext).Aria("label", msgSpeed.With("speed", name))
}
