package ui

import (
	"time"

	"cardtable/internal/table"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// WinOverlay is the result of a game. It is not modal, so that mute, the menu
// and the other games stay in reach.
type WinOverlay struct {
	app.Compo
	Summary table.Summary // its zero value hides the overlay
	Time    time.Duration
	Figures []widget.Fact
	Chart   app.UI // may be nil

	OnPlayAgain, OnReplay, OnShare func()
	OnReview                       func() // nil if the game has no review
}

// Render draws the result.
func (c *WinOverlay) Render() app.UI {
	overlay := app.Div().ID("winOverlay")
	if c.Summary.Headline == "" {
		return overlay.Hidden(true)
	}
	figures := append([]widget.Fact{{Label: words.Time, Value: words.Clock(c.Time)}}, c.Figures...)
	return overlay.Role("dialog").TabIndex(-1).Aria("labelledby", "headline").Aria("describedby", "outcome").Body(
		c.confetti(),
		app.Div().Class("sheet").Body(
			app.H2().ID("headline").Text(c.Summary.Headline),
			app.Div().ID("outcome").Body(app.P().Text(c.Summary.Reason), widget.Facts(figures...)),
			c.Chart,
			widget.TextButton("playAgain", words.PlayAgain, c.OnPlayAgain).Class("main", widget.PlaysOn),
			app.Div().Class("actions").Body(
				app.If(c.OnReview != nil, widget.TextButton("review", words.Review, c.OnReview)),
				widget.TextButton("watch", words.WatchReplay, c.OnReplay),
				widget.TextButton("share", words.Share, c.OnShare),
			),
		),
	)
}

func (c *WinOverlay) confetti() app.UI {
	var pieces []app.UI
	for i := 0; c.Summary.Happy && i <= 12; i++ {
		pieces = append(pieces, app.Span().DataSet("n", i))
	}
	return app.Div().Class("confetti").Aria("hidden", true).Body(pieces...)
}
