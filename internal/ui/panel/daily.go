package panel

import (
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Daily is the daily deals, their streak and their calendar.
type Daily struct {
	app.Compo
	Dailies table.Dailies
	Games   []DailyGame // the one on the table first
	Playing bool        // a daily deal is on the table

	OnPlay  func(kind replay.Kind, date replay.Date) // "" for today, whichever day that is by then
	OnWatch func(save.Entry)
	OnLeave func()
	OnRetry func()
}

// A DailyGame is a game that has a daily deal.
type DailyGame struct {
	Kind          replay.Kind
	Title, NMoves words.Message
	Figures       Figures
}

// Title names the panel.
func (*Daily) Title() words.Message { return words.DailyDeal }

// Render draws how the player stands, and the deals that can be played.
func (c *Daily) Render() app.UI {
	d := c.Dailies
	game := c.Games[0]
	standing := words.DailyFresh
	if d.Kept[d.Today] {
		standing = words.DailyKept
	} else if d.Streak > 0 {
		standing = words.DailyAtStake
	}
	var today, others []app.UI
	for i := range c.Games {
		today = append(today, c.today(i))
	}
	const mostWaiting = 3 // the calendar has them all
	waiting := d.Waiting(game.Kind)
	for _, date := range waiting[max(len(waiting)-mostWaiting, 0):] {
		resume := func() { c.OnPlay(c.Games[0].Kind, date) }
		others = append(others, widget.Button("resume"+string(date), resume).Text(words.FinishDaily.With("date", date)))
	}
	if c.Playing {
		others = append(others, widget.TextButton("leaveDaily", words.LeaveDaily, c.OnLeave))
	}
	minutes := int((d.Left + time.Minute - 1) / time.Minute)
	var lead app.UI = app.P().Text(standing.With("n", d.Streak))
	streak, best := words.NDays.With("n", d.Streak), words.NDays.With("n", d.Best)
	if d.Err != nil {
		lead = incomplete(words.DailiesIncomplete, c.OnRetry)
		streak, best = "?", "?"
	} else if d.Reading {
		lead = app.P().Text(words.Working.String())
		streak, best = "?", "?"
	}
	return Body(
		lead,
		app.Div().Class("stack").Body(today...),
		widget.Facts(
			widget.Fact{Label: words.Streak, Value: streak},
			widget.Fact{Label: words.Best, Value: best},
			widget.Fact{Label: words.NextDeal, Value: words.HoursMinutes.With("hours", minutes/60, "minutes", minutes%60)},
		),
		app.Div().Class("actions", "stacked").Hidden(others == nil).Body(others...),
		&Calendar{Dailies: d, Game: game, OnPlay: c.OnPlay, OnWatch: c.OnWatch},
	)
}

func (c *Daily) today(i int) app.UI {
	game := c.Games[i]
	id := "playDaily"
	if i > 0 {
		id += "-" + string(game.Kind)
	}
	attempt := c.Dailies.Attempt(game.Kind, c.Dailies.Today)
	standing, action := words.DailyToPlay.String(), words.Play
	if attempt.Over() {
		standing, action = game.Figures.result(attempt, game.NMoves), words.Practise
	} else if attempt.Begun() {
		standing, action = words.DailyWaiting.With("moves", game.NMoves.With("n", len(attempt.Moves))), words.Resume
	}
	return app.Div().Class("today").Body(
		widget.Hinted(game.Title.String(), standing),
		widget.Button(id, func() { c.playShown(i) }).Class(widget.When(!attempt.Over(), "main")).
			Body(app.Text(action.String()), widget.Spoken(" "+game.Title.String())),
	)
}

// playShown does what the button says even after midnight: it resumes or
// practises the attempt shown or, if there is none, starts the day's deal.
func (c *Daily) playShown(i int) {
	kind := c.Games[i].Kind
	var date replay.Date
	if c.Dailies.Attempt(kind, c.Dailies.Today).Begun() {
		date = c.Dailies.Today
	}
	c.OnPlay(kind, date)
}
