// Package ui is the root of the go-app component tree. It decides nothing: it
// hands a table.Table's data to components, and their callbacks to the table.
package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/table/hilotable"
	"cardtable/internal/ui/panel"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// App is the root component.
type App struct {
	app.Compo

	ctx     app.Context
	table   *table.Table
	timer   Timer // kept, so that each second can redraw it alone
	speaker speaker
	focus   focusKeeper
	guard   tapGuard
	speech  speech
	page    pageEffects
}

// OnInit opens the table at the page's link.
func (a *App) OnInit() {
	a.focus.wanted = browser.Element(browser.FocusedID()) // in the prerendered page, which is about to go
	a.table = table.New(host{a}, openStore(host{a}), entropy{}, plugins())
	a.speaker.settings = &a.table.Settings
	shown, _ := browser.Handover()
	a.table.Start(browser.Fragment(), hilotable.Opening(shown, entropy{}), browser.Note())
	a.timer.Elapsed = a.table.Match.Clock.Elapsed
	a.speech.read(a.table)
}

// OnMount takes over from the loader.
func (a *App) OnMount(ctx app.Context) {
	a.ctx = ctx
	a.listen()
	a.table.SetHidden(browser.Hidden())
	ctx.Defer(func(app.Context) {
		browser.SetPageData("ready", "")
		_, pressed := browser.Handover()
		browser.Element(pressed).Click()
	})
}

func (a *App) listen() {
	t := a.table
	on := func(event string, handle func(app.Event)) {
		browser.Listen(event, func(e app.Event) { a.do(func() { handle(e) }) })
	}
	on("keydown", keyboard{t, a.toggleMute, a.panels().keys}.onKey)
	on("storage", func(app.Event) { t.Refresh() })
	on("pagehide", func(app.Event) { t.SetHidden(true) })
	for _, event := range []string{"pageshow", "visibilitychange"} {
		on(event, func(app.Event) { t.SetHidden(browser.Hidden()) })
	}
	on("hashchange", func(app.Event) { t.Follow(browser.Fragment()) })
	browser.Expose("play", func(move string) { a.do(func() { t.Play(move) }) })

	a.speaker.listen()
	a.guard.listen()
	a.focus.listen()
	a.page.listen()
	browser.ClickOverlappingTouches(".friends button, .own")
	browser.MarkScrolling()
}

// do runs a function on the goroutine that owns the components. Go runs until it
// is idle before it returns to JavaScript, so the caller sees the result at once.
func (a *App) do(run func()) {
	a.ctx.Dispatcher().Dispatch(app.Dispatch{Mode: app.Next, Source: a, Function: func(app.Context) { run() }})
}

// draw has go-app render the tree, and then does what a tree cannot say.
func (a *App) draw() {
	if a.ctx == nil {
		return // the first render is still to come
	}
	a.guard.beforeDraw(a.table.Match.ShowsResult())
	a.speech.update(a.table, host{a})
	a.Update()
	a.drawTime()
	a.ctx.Defer(func(app.Context) {
		a.page.apply(a.table)
		a.focus.apply(a.table)
	})
}

func (a *App) drawTime() {
	if elapsed := a.table.Match.Clock.Elapsed; elapsed != a.timer.Elapsed {
		a.timer.Elapsed = elapsed
		a.timer.Update()
	}
}

func (a *App) toggleMute() {
	a.table.Adjust(func(s *save.Settings) { s.Muted = !s.Muted })
	a.speaker.restart()
}

func (a *App) panels() panels {
	return panels{table: a.table, do: a.do, afterDeal: a.focus.returnToGame}
}

// Render draws the page.
func (a *App) Render() app.UI {
	t, panels := a.table, a.panels()
	return app.Div().ID("app").Body(
		&TopBar{
			Title: t.Match.Plugin.Title, Tabs: tabs, Open: t.Match.Plugin.Kind, Muted: t.Settings.Muted, Timer: &a.timer,
			OnSwitch: t.Switch, OnMute: a.toggleMute, OnMenu: panels.menu,
		},
		&Notice{Text: a.speech.notice, OnDismiss: t.DismissNotice},
		board(t, panels, a.speech.status),
		&panel.Dialog{Panel: panels.current(), OnClose: panels.close},
	)
}
