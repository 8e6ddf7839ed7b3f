package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Every panel opens in one modal dialog, which traps and returns the focus by itself.
const panelID browser.Element = "panel"

// opener returns an action that opens a panel.
func (a *App) opener(panel func() app.UI) func() {
	return func() { a.panel, a.focusOn = panel, "panelTitle" }
}

// closing returns an action that closes the panel first.
func (a *App) closing(action func()) func() {
	return func() {
		a.panel = nil
		action()
	}
}

func (a *App) closePanel() {
	a.panel = nil
	if a.table.Offer != nil {
		a.table.Answer(false)
	}
}

func (a *App) openPanel() func() app.UI {
	if a.table.Offer != nil {
		return a.offerPanel
	}
	return a.panel
}

func (a *App) dialog() app.UI {
	var content app.UI
	if panel := a.openPanel(); panel != nil {
		content = panel()
	}
	return app.Dialog().ID(string(panelID)).Aria("labelledby", "panelTitle").Body(content).
		On("close", a.handler(func(app.Context, app.Event) {
			// The event comes late, and another panel may have opened since.
			if !panelID.IsOpen() {
				a.closePanel()
			}
		})).
		// On press rather than click, which also ends a text selection dragged out of a field.
		OnMouseDown(func(ctx app.Context, e app.Event) {
			if browser.OnItself(ctx, e) {
				e.PreventDefault()
				a.do(a.closePanel)
			}
		})
}

// sheet lays out a panel.
func (a *App) sheet(title string, body ...app.UI) app.UI {
	return app.Div().Class("sheet").Body(
		app.Div().Class("head").Body(
			app.H2().ID("panelTitle").TabIndex(-1).Text(title),
			a.iconButton("close", iconCross, "Close", a.closePanel),
		),
		// Focusable, so that the keyboard can scroll it when it holds no control.
		app.Div().ID("panelBody").Class("body").TabIndex(0).Role("group").Aria("labelledby", "panelTitle").Body(body...),
	)
}

func (a *App) offerPanel() app.UI {
	t := a.table
	return a.sheet("Replace the unfinished game?",
		app.P().Text("You have an unfinished game of "+table.Title(t.Game.Kind)+", "+
			table.Count(t.Game.Moves(), table.MoveName(t.Game.Kind))+" in. Starting the new deal abandons it."),
		app.Div().Class("actions").Body(
			a.button("keepGame", a.closePanel).Text("Continue it"),
			a.tableButton("replaceGame", a.closing(func() { t.Answer(true) })).Class("main").Text("Replace it"),
		),
	)
}
