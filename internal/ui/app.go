// Package ui draws the table with go-app components. It decides nothing: it
// reads a table.Table, and turns presses into calls on it.
package ui

import (
	"math/rand/v2"
	"time"

	"cardtable/internal/browser"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// App is the root component.
type App struct {
	app.Compo

	table *table.Table
	timer timer
	panel func() app.UI // draws the open panel; nil when there is none

	ctx     app.Context
	speaker browser.Speaker
	images  browser.Images
	touch   browser.Touch // where the current swipe began
	drawn   drawn
	focusOn browser.Element // takes the focus after the next draw

	clickX, clickY float64       // the last click before the result appeared
	resultSince    time.Duration // and when it did
}

// New returns the root component, with the table open at the page's link.
func New() *App {
	a := &App{images: browser.Images{}, focusOn: browser.Element(browser.FocusedID())}
	a.table = table.New(host{a}, save.Open(browser.Storage{}), entropy{})
	a.timer.table = a.table
	shown, _ := browser.Handover()
	a.table.Start(browser.Fragment(), shown)
	return a
}

// Shell is the first screen of the named game, for prerendering.
func Shell(game string) app.UI {
	t := table.FirstScreen(replay.Kind(game))
	return &App{table: t, timer: timer{table: t}}
}

// entropy is Go's global random source, which the browser's crypto seeds.
type entropy struct{}

func (entropy) Uint64() uint64 { return rand.Uint64() }

// OnMount takes over from the loader.
func (a *App) OnMount(ctx app.Context) {
	a.ctx = ctx
	a.listen()
	a.changed()
	ctx.Defer(func(app.Context) {
		browser.SetPageData("ready", "")
		_, pressed := browser.Handover()
		browser.Element(pressed).Click()
	})
}

func (a *App) listen() {
	// go-app has one goroutine that owns the components; everything goes through it.
	on := func(event string, handle func(app.Event)) {
		browser.Listen(event, func(e app.Event) { a.do(func() { handle(e) }) })
	}
	on("keydown", a.onKey)
	on("storage", func(app.Event) { a.table.Refresh() })
	on("visibilitychange", func(app.Event) { a.table.Refresh() })
	on("pageshow", func(app.Event) { a.table.Refresh() })
	on("hashchange", func(app.Event) {
		a.panel = nil
		a.table.Open(browser.Fragment())
	})
	for _, gesture := range []string{"click", "keydown", "touchend"} {
		browser.Listen(gesture, func(app.Event) { a.wakeSpeaker() })
	}
	browser.Listen("click", a.dropStrayClick)
	browser.OnImagesForgotten(func() {
		clear(a.images)
		a.holdCards()
	})
	browser.Expose("play", func(move string) { a.do(func() { a.table.Play(move) }) })
}

// Render draws the page.
func (a *App) Render() app.UI {
	t := a.table
	game := a.hiloTable
	if t.Game.Kind == replay.War {
		game = a.warTable
	}
	return app.Div().ID("app").Body(
		a.topBar(),
		a.notice(),
		app.Main().ID("table").
			Class(string(t.Game.Kind), string(t.Phase), when(t.Replay != nil, "watching"), when(a.showsResult(), "ended")).
			DataSet("moves", t.Moves).
			Body(append(game(), a.winOverlay(), a.tools())...),
		a.dialog(),
	)
}
