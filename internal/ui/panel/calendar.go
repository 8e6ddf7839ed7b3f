package panel

import (
	"cmp"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Calendar is a month of one game's daily deals. Its days open as replays or practice.
type Calendar struct {
	app.Compo
	Dailies table.Dailies
	Game    DailyGame
	OnPlay  func(replay.Kind, replay.Date)
	OnWatch func(save.Entry)

	month replay.Date // its first day; "" for this one
}

func (c *Calendar) first() replay.Date { return cmp.Or(c.month, c.Dailies.Today.FirstOfMonth()) }

func (c *Calendar) turn(days int) {
	c.month = min(c.first().AddDays(days).FirstOfMonth(), c.Dailies.Today.FirstOfMonth())
}

// Render draws the month.
func (c *Calendar) Render() app.UI {
	first := c.first()
	monday := first.AddDays(-first.Weekday())
	var cells []app.UI
	for i := range 7 {
		cells = append(cells, widget.Span("hint", words.Weekday(monday.AddDays(i))).Aria("hidden", true))
	}
	// Always six weeks, so that the arrows stay under the finger.
	for i := range 6 * 7 {
		date := monday.AddDays(i)
		if date.FirstOfMonth() == first {
			cells = append(cells, c.day(date, i-first.Weekday()+1))
		} else {
			cells = append(cells, app.Span())
		}
	}
	return app.Div().Class("calendar").Body(
		app.Div().Class("month").Body(
			widget.IconButton("previousMonth", widget.IconBack, words.PreviousMonth, func() { c.turn(-1) }),
			app.H3().Aria("live", "polite").Text(words.Month(first)),
			widget.IconButton("nextMonth", widget.IconForward, words.NextMonth, func() { c.turn(31) }).
				Aria("disabled", first == c.Dailies.Today.FirstOfMonth()),
		),
		app.Div().Class("days").Body(cells...),
		app.P().Class("hint").Text(words.CalendarHint.With("game", c.Game.Title)),
	)
}

func (c *Calendar) day(date replay.Date, number int) app.UI {
	if date > c.Dailies.Today {
		return widget.Span("hint", words.Number(number)).Aria("hidden", true)
	}
	attempt := c.Dailies.Attempt(c.Game.Kind, date)
	label, figure := words.DayPractice, ""
	switch {
	case attempt.Over() && c.Game.Figures.Score:
		label, figure = words.DayReplay, words.Number(attempt.Score)
	case attempt.Over():
		label, figure = words.DayReplay, words.Number(len(attempt.Moves))
	case attempt.Begun():
		label, figure = words.DayResume, "…"
	case date == c.Dailies.Today:
		label = words.DayToday
	}
	return widget.Button("day"+string(date), func() { c.open(date) }).
		Class(widget.When(attempt.Over(), "done"), widget.When(c.Dailies.Kept[date], "kept")).
		Class(widget.When(date == c.Dailies.Today, "now")).
		Body(
			widget.Span("", words.Number(number)).Aria("hidden", true),
			widget.Span("figure", figure).Aria("hidden", true),
			widget.Spoken(label.With("date", date, "result", c.Game.Figures.result(attempt, c.Game.NMoves))),
		)
}

func (c *Calendar) open(date replay.Date) {
	attempt := c.Dailies.Attempt(c.Game.Kind, date)
	if attempt.Over() {
		c.OnWatch(attempt)
	} else {
		c.OnPlay(c.Game.Kind, date)
	}
}
