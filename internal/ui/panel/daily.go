package panel

import (
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Daily is the daily deal and its streak.
type Daily struct {
	app.Compo
	Daily   table.Daily
	Playing bool                   // a daily deal is on the table
	OnPlay  func(date replay.Date) // "" for today, whichever day that is by then
	OnLeave func()
}

// Title names the panel.
func (*Daily) Title() words.Message { return words.DailyDeal }

// Render draws how the player stands, and the deals that can be played.
func (c *Daily) Render() app.UI {
	d := c.Daily
	standing, action := words.DailyFresh, words.PlayDaily
	if d.Attempt.Over() {
		standing, action = words.DailyFinished, words.PractiseDaily
	} else if d.Attempt.ID != "" {
		standing, action = words.DailyWaiting, words.ResumeDaily
	}

	actions := []app.UI{widget.TextButton("playDaily", action, c.playShown).Class("main", widget.PlaysOn)}
	for _, date := range d.Earlier {
		actions = append(actions, widget.Button("resume"+string(date), func() { c.OnPlay(date) }).Class(widget.PlaysOn).
			Text(words.FinishDaily.With("date", date)))
	}
	if c.Playing {
		actions = append(actions, widget.TextButton("leaveDaily", words.LeaveDaily, c.OnLeave).Class(widget.PlaysOn))
	}
	return Body(
		widget.Facts(
			widget.Fact{Label: words.DateLabel, Value: words.Date(d.Date)},
			widget.Fact{Label: words.Streak, Value: words.NDays.With("n", d.Streak)},
			widget.Fact{Label: words.Best, Value: words.NDays.With("n", d.Best)},
		),
		app.P().Text(standing.With("n", len(d.Attempt.Moves), "time", d.Attempt.Elapsed)),
		app.Div().Class("actions", "stacked").Body(actions...),
	)
}

// playShown does what the button says even after midnight: it resumes or
// practises the attempt shown or, if there is none, starts the day's deal.
func (c *Daily) playShown() { c.OnPlay(c.Daily.Attempt.Date) }
