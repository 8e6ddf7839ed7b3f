package ui

import (
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) dailyPanel() app.UI { return &dailyPanel{app: a} }

type dailyPanel struct {
	app.Compo
	app   *App
	daily table.Daily
}

func (p *dailyPanel) OnInit() { p.daily = p.app.table.Daily() }

func (p *dailyPanel) Render() app.UI {
	a, t, d := p.app, p.app.table, p.daily
	standing, action := "One deck for everyone today. Only your first attempt counts: you can leave it and come back, but not start it again.", "Play today’s deal"
	if d.Finished {
		standing = "You finished today’s deal in " + table.Count(d.Attempt.Moves(), "guess") + " and " +
			table.ClockText(d.Attempt.Elapsed) + ". There is a new one tomorrow."
		action = "Practise today’s deal"
	} else if d.Started {
		standing, action = "Your attempt is waiting, after "+table.Count(d.Attempt.Moves(), "guess")+".", "Resume today’s deal"
	}

	// The date is read again at the press, in case midnight has passed.
	actions := []app.UI{a.tableButton("playDaily", a.closing(func() { t.PlayDaily(t.Daily().Date) })).Class("main").Text(action)}
	for _, game := range d.Earlier {
		actions = append(actions, a.tableButton("resume"+string(game.Date), a.closing(func() { t.PlayDaily(game.Date) })).
			Text("Finish the deal of "+string(game.Date)))
	}
	if t.Game.Daily {
		actions = append(actions, a.tableButton("leaveDaily", a.closing(t.LeaveDaily)).Text("Back to the ordinary game"))
	}
	return a.sheet("Daily deal",
		facts(fact{"Date", string(d.Date)}, fact{"Streak", table.Count(d.Streak, "day")}, fact{"Best", table.Count(d.Best, "day")}),
		app.P().Text(standing),
		app.Div().Class("actions", "stacked").Body(actions...),
	)
}
