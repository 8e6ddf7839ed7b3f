// Package ui is the root of the go-app component tree. It decides nothing: it
// hands a table.Table's data to components, and their callbacks to the table.
package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/card"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// App is the root component.
type App struct {
	app.Compo

	host     Host
	ctx      app.Context
	table    *table.Table
	timer    *Timer // kept, so that each second can redraw it alone
	speaker  speaker
	focus    focusKeeper
	guard    tapGuard
	speech   speech
	language language
	page     pageEffects
	edits    browser.Edits
}

// New returns the root component for a host.
func New(host Host) *App {
	a := &App{host: host}
	a.speaker = speaker{audio: host.Audio, clock: host.Clock}
	a.language = language{loader: host.Loader, formats: host.Formats}
	a.guard = tapGuard{clock: host.Clock}
	a.page = pageEffects{page: host.Page, storage: host.Storage}
	return a
}

// OnInit opens the table at the page's link, or takes over the loader's game.
func (a *App) OnInit() {
	a.focus.wanted = browser.Element(browser.FocusedID()) // in the prerendered page, which is about to go
	a.language.adopt()
	a.table = table.New(tableHost{a}, a.openStore(), a.host.Random, plugins())
	a.speaker.settings = &a.table.Settings
	seed, moves, elapsed, rowDone := a.host.Loader.Opening()
	opening := table.Opening{Seed: card.Seed(seed), Moves: moves, Elapsed: elapsed, RowDone: rowDone}
	a.table.Start(a.host.Address.Fragment(), opening, a.host.Address.Note())
	a.timer = &Timer{Elapsed: a.table.Match.Clock.Elapsed}
	a.speech.read(a.table)
}

// OnMount takes over from the loader.
func (a *App) OnMount(ctx app.Context) {
	a.edits.Watch()
	a.ctx = ctx
	a.listen()
	if a.host.Page.Hidden() {
		a.table.SetHidden(true)
	}
	a.speech.update(a.table, tableHost{a})
	ctx.Defer(func(app.Context) {
		a.afterRender()
		a.host.Page.SetData("ready", "")
		// The prerendered page shows the sound as on, so a press there meant off.
		if pressed := a.host.Loader.KeptPress(); pressed != "mute" || !a.table.Settings.Muted {
			browser.Element(pressed).Click()
		}
	})
}

func (a *App) listen() {
	t := a.table
	on := func(event string, handle func(app.Event)) {
		a.host.Page.Listen(event, func(e app.Event) { a.do(func() { handle(e) }) })
	}
	on("keydown", keyboard{t, a.toggleMute, a.panels().keys}.onKey)
	on("storage", func(app.Event) { t.Refresh() })
	on("pagehide", func(app.Event) { t.SetHidden(true) })
	for _, event := range []string{"pageshow", "visibilitychange"} {
		on(event, func(app.Event) { t.SetHidden(a.host.Page.Hidden()) })
	}
	// Not hashchange, which misses a step back to the same address.
	on("popstate", func(app.Event) { t.Follow(a.host.Address.Fragment()) })
	a.host.Page.Expose("play", func(move string) { a.do(func() { t.Play(move) }) })

	a.speaker.listen(a.host.Page)
	a.guard.listen(a.host.Page)
	a.focus.listen(a.host.Page)
	a.page.listen()
	browser.ClickOverlappingTouches(".friends button, .own")
	browser.MarkScrolling()
}

// do runs a function on the goroutine that owns the components. Go runs until it
// is idle before it returns to JavaScript, so the caller sees the result at once.
func (a *App) do(run func()) {
	a.ctx.Dispatcher().Dispatch(app.Dispatch{Mode: app.Next, Source: a, Function: func(app.Context) { run() }})
}

// draw has go-app render the tree.
func (a *App) draw() {
	if a.ctx == nil {
		return // the first render is still to come
	}
	a.guard.beforeDraw(a.table.Match.ShowsResult())
	a.speech.update(a.table, tableHost{a})
	a.Update()
	a.drawTime()
	a.ctx.Defer(func(app.Context) { a.afterRender() })
}

// afterRender does what a tree cannot say.
func (a *App) afterRender() {
	a.page.apply(a.table)
	a.focus.apply(a.table)
	a.language.follow(a.table.Settings.Language, func() { a.do(a.changeLanguage) })
}

func (a *App) drawTime() {
	if elapsed := a.table.Match.Clock.Elapsed; elapsed != a.timer.Elapsed {
		a.timer.Elapsed = elapsed
		a.ownChanges()
		a.timer.Update()
	}
}

// ownChanges marks the render that is about to happen as no outsider's edit.
func (a *App) ownChanges() {
	if a.ctx != nil {
		a.edits.Rendering(true)
		a.ctx.Defer(func(app.Context) { a.edits.Rendering(false) })
	}
}

func (a *App) changeLanguage() {
	if a.language.adopt() {
		a.timer = &Timer{Elapsed: a.timer.Elapsed}
		a.focus.rebuilding()
		a.speech.read(a.table)
		a.draw()
	}
}

func (a *App) toggleMute() {
	a.table.Adjust(func(s *save.Settings) { s.Muted = !s.Muted })
	a.speaker.restart()
}

func (a *App) panels() panels {
	return panels{host: a.host, table: a.table, do: a.do, afterDeal: a.focus.returnToGame}
}

// Render draws the page.
func (a *App) Render() app.UI {
	a.ownChanges()
	t, panels := a.table, a.panels()
	return app.Elem(a.language.rootTag()).ID("app").Body(
		&TopBar{
			Title: t.Match.Plugin.Title, Tabs: tabs, Open: t.Match.Plugin.Kind, Muted: t.Settings.Muted, Timer: a.timer,
			OnSwitch: t.Switch, OnMute: a.toggleMute, OnMenu: panels.menu,
		},
		&Notice{Text: a.speech.notice, OnDismiss: t.DismissNotice},
		board(t, panels, a.speech.status),
		&panel.Dialog{Panel: panels.current(), OnClose: panels.close},
	)
}
