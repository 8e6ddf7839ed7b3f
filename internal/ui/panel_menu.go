package ui

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) menuPanel() app.UI {
	t := a.table
	link := func(id, label, hint string, panel func() app.UI) app.UI {
		return a.button(id, a.opener(panel)).Class("link").Body(
			app.Span().Body(app.Text(label+" "), span("hint", hint)), iconForward.draw())
	}
	setupHint := "Opponents, ranks, suits, or a seed"
	var coach app.UI
	if t.Game.Kind == replay.HiLo {
		setupHint = "Opponents, points, aces, ties, or a seed"
		coach = a.toggle("coach", "Coach", "The exact odds of each guess", t.Settings.Coach, func() { t.SetCoach(!t.Settings.Coach) })
	}
	return a.sheet("Menu",
		app.Div().Class("list").Body(
			link("setup", "Players and house rules", setupHint, a.setupPanel),
			coach,
			link("records", "Records", "Bests, streaks and replays", a.recordsPanel),
			a.toggle("fourColour", "Four-colour deck", "Green clubs, blue diamonds", t.Settings.FourColour, func() {
				t.Adjust(func(s *save.Settings) { s.FourColour = !s.FourColour })
			}),
			link("keys", "Keys", "", a.keysPanel),
			link("backup", "Backup", "", a.backupPanel),
		),
		choice(a, "theme", "Table", t.Settings.Theme,
			func(theme string) { t.Adjust(func(s *save.Settings) { s.Theme = theme }) },
			option[string]{"", "System"}, option[string]{"light", "Light"}, option[string]{"dark", "Dark"}),
	)
}

func (a *App) keysPanel() app.UI {
	t := a.table
	var keys []app.UI
	for _, s := range a.shortcuts() {
		keys = append(keys, app.Dt().Text(s.label), app.Dd().Text(s.meaning))
	}
	return a.sheet("Keys",
		app.Dl().Class("keys").Body(keys...),
		app.P().Text("On a touch screen, swipe up or down on the cards to guess."),
		a.toggle("letterKeys", "Single-letter keys", "Arrows and Space always work", !t.Settings.NoLetterKeys, func() {
			t.Adjust(func(s *save.Settings) { s.NoLetterKeys = !s.NoLetterKeys })
		}),
	)
}
