package ui

import (
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Standing is the part of a result that gives a reason to come back: the streak, the
// time until the next daily deal, and the running score against a friend.
type Standing struct {
	app.Compo
	Standing table.Standing
}

// Render draws the parts that there are.
func (c *Standing) Render() app.UI {
	s := c.Standing
	var parts []app.UI
	if s.Streak > 0 {
		count := widget.Span("count", words.NDaysInARow.With("n", s.Streak))
		parts = append(parts, app.P().ID("streak").Class(widget.When(s.Grew, "grew")).Body(widget.IconFlame.Draw(), count))
	}
	if s.NextDeal > 0 {
		parts = append(parts, app.P().ID("nextDeal").Text(words.NextDealIn.With("time", words.Clock(s.NextDeal))))
	}
	if s.Rivalry.Races() > 0 {
		score := widget.Span("", panel.RunningScore(s.Rivalry)).ID("rivalry")
		parts = append(parts, app.P().Body(widget.Span("hint", words.RacesWon.String()), app.Text(" "), score))
	}
	return app.Div().Class("standing").Hidden(parts == nil).Body(parts...)
}
