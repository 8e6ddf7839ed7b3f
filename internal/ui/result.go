package ui

import (
	"math"
	"strconv"
	"time"

	"cardtable/internal/browser"
	"cardtable/internal/replay"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) showsResult() bool { return a.table.Ended && a.table.Replay == nil }

// winOverlay is not modal, so that mute, the menu and the other game stay in reach.
func (a *App) winOverlay() app.UI {
	overlay := app.Div().ID("winOverlay")
	if !a.showsResult() {
		return overlay.Hidden(true)
	}
	t := a.table
	result := t.Result()
	figures := []fact{{"Time", table.ClockText(t.Game.Elapsed)}}
	var review, chart app.UI
	if tally := t.War.Tally; t.Game.Kind == replay.War {
		figures = append(figures,
			fact{"Flips", strconv.Itoa(tally.Flips)}, fact{"Wars", strconv.Itoa(tally.Ties)}, fact{"Biggest pool", strconv.Itoa(tally.BiggestPool)})
		chart = a.leadChart()
	} else {
		figures = append(figures, fact{"Guesses", strconv.Itoa(t.Game.Moves())})
		review = a.button("review", a.opener(a.reviewPanel)).Text("Review")
	}
	return overlay.Role("dialog").TabIndex(-1).Aria("labelledby", "headline").Aria("describedby", "outcome").Body(
		confetti(result.Happy),
		app.Div().Class("sheet").Body(
			app.H2().ID("headline").Text(result.Headline),
			app.Div().ID("outcome").Body(app.P().Text(result.Reason), facts(figures...)),
			chart,
			a.tableButton("playAgain", t.NewGame).Class("main").Text("Play again"),
			app.Div().Class("actions").Body(
				review,
				a.button("watch", func() { t.Watch(t.Game) }).Text("Replay"),
				a.button("share", a.share).Text("Share"),
			),
		),
	)
}

// dropStrayClick keeps the result from being wiped unread. It appears under the
// finger of someone who is tapping away at Flip, so for a moment it ignores
// clicks on the spot that was being tapped.
func (a *App) dropStrayClick(e app.Event) {
	const spot, moment = 24, 1500 * time.Millisecond
	if !browser.ByPointer(e) {
		return
	}
	x, y := browser.ClickPoint(e)
	if !a.drawn.result {
		a.clickX, a.clickY = x, y
	} else if browser.Uptime() < a.resultSince+moment && math.Hypot(x-a.clickX, y-a.clickY) < spot {
		e.StopImmediatePropagation()
	}
}

func confetti(happy bool) app.UI {
	var pieces []app.UI
	for i := 0; happy && i <= 12; i++ {
		pieces = append(pieces, app.Span().DataSet("n", i))
	}
	return app.Div().Class("confetti").Aria("hidden", true).Body(pieces...)
}

func (a *App) share() {
	text, fragment := a.table.Share()
	link := browser.LinkTo(fragment)
	browser.Share(text, link, func(copied bool) {
		a.do(a.opener(func() app.UI { return a.sharePanel(text+" "+link, copied) }))
	})
}

func (a *App) sharePanel(message string, copied bool) app.UI {
	advice := "Select this and copy it."
	if copied {
		advice = "Copied. Paste it wherever you like."
	}
	return a.sheet("Share",
		app.Label().Class("entry").Body(
			app.Text(advice),
			app.Textarea().ID("shareText").ReadOnly(true).Rows(5).Text(message).
				OnFocus(func(app.Context, app.Event) { browser.Element("shareText").Select() }),
		),
	)
}
