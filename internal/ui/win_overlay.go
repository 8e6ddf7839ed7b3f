package ui

import (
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
	Streak  string        // of a daily; may be ""
	Time    string        // may be ""
	Figures []widget.Fact
	Detail  app.UI // may be nil
	Faces   widget.Faces
	Answers bool   // the game answered a challenge
	Name    string // signs a challenge

	OnPlayAgain, OnReplay func()
	// These are nil where the game has no review, cannot be shared, or is no challenge.
	OnReview, OnShare, OnSign func()
}

// Render draws the result.
func (c *WinOverlay) Render() app.UI {
	overlay := app.Div().ID("winOverlay")
	if c.Summary.Headline == "" {
		return overlay.Hidden(true)
	}
	return overlay.Role("dialog").TabIndex(-1).Aria("labelledby", "headline").Aria("describedby", "outcome").Body(
		&Cascade{Falling: c.Summary.Happy, Faces: c.Faces},
		app.Div().Class("sheet", widget.When(c.Summary.Happy, "happy")).Body(
			app.H2().ID("headline").Text(c.Summary.Headline),
			c.outcome(),
			c.next(),
			app.Div().Class("actions", "quiet").Body(
				app.If(c.OnReview != nil, widget.TextButton("review", words.Review, c.OnReview)),
				widget.TextButton("watch", words.WatchReplay, c.OnReplay),
				app.If(c.OnSign != nil, c.signature()),
			),
		),
	)
}

func (c *WinOverlay) outcome() app.UI {
	figures := c.Figures
	reason := words.Sentences(c.Summary.Reason, c.Streak)
	if c.Time != "" && figures != nil {
		figures = append([]widget.Fact{{Label: words.Time, Value: c.Time}}, figures...)
	} else if c.Time != "" {
		reason = words.Sentences(reason, words.TookTime.With("time", c.Time))
	}
	return app.Div().ID("outcome").Body(app.P().Text(reason), app.If(figures != nil, widget.Facts(figures...)), c.Detail)
}

// next is the two ways on. After a challenge, answering it comes first.
func (c *WinOverlay) next() app.UI {
	label := words.Share
	answering := c.Answers && c.OnShare != nil
	if answering {
		label = words.SendBack
	} else if c.OnSign != nil {
		label = words.ChallengeFriend
	}
	return app.Div().Class("actions", "next").Body(
		widget.Button("playAgain", c.OnPlayAgain).Class(widget.When(!answering, "main")).
			Body(widget.Hinted(words.PlayAgain.String(), widget.When(c.Answers, words.RematchHint.String()))),
		app.If(c.OnShare != nil, widget.TextButton("share", label, c.OnShare).Class(widget.When(answering, "main"))),
	)
}

func (c *WinOverlay) signature() app.UI {
	label := words.AddName.String()
	if c.Name != "" {
		label = words.SignedAs.With("name", words.Player{Name: c.Name})
	}
	return widget.Button("sign", c.OnSign).Aria("haspopup", "dialog").Body(widget.Span("name", label))
}
