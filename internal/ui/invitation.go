package ui

import (
	"cardtable/internal/table"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Invitation says that today's daily deal is waiting. It stands above the table, and play goes on under it.
type Invitation struct {
	app.Compo
	Invitation        table.Invitation
	OnPlay, OnDismiss func()
}

// Render draws the invitation. Its live region is always there, so that it is heard.
func (c *Invitation) Render() app.UI {
	text := words.DailyReady.String()
	if c.Invitation.Streak > 0 {
		text = words.DailyInvitation.With("n", c.Invitation.Streak)
	}
	return app.Aside().ID("invitation").Aria("live", "polite").Aria("label", words.DailyDeal.String()).Body(
		app.If(c.Invitation.Shown, app.Div().Class("notice").Body(
			widget.IconFlame.Draw(),
			app.P().Text(text),
			widget.TextButton("acceptDaily", words.Play, func() { c.OnPlay() }).Class("main"),
			widget.IconButton("declineDaily", widget.IconCross, words.NotNow, c.OnDismiss),
		)),
	)
}
