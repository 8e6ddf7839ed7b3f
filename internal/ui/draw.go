package ui

import (
	"strings"

	"cardtable/internal/browser"
	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// do makes a change on go-app's goroutine, which then renders. Go runs until it
// is idle before it returns to JavaScript, so the caller sees the result at once.
func (a *App) do(change func()) {
	a.ctx.Dispatch(func(app.Context) {
		change()
		a.changed()
	})
}

// handler is do for an element's event, which go-app has already dispatched.
func (a *App) handler(handle func(app.Context, app.Event)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		handle(ctx, e)
		a.changed()
	}
}

func (a *App) changed() {
	a.table.SetHidden(a.covered())
	a.timer.Update()
	a.ctx.Defer(func(app.Context) { a.afterDraw() })
}

func (a *App) covered() bool { return browser.Hidden() || a.openPanel() != nil }

// drawn is what the last draw left behind, to tell what has changed since.
type drawn struct {
	beat   int
	result bool
	panel  bool
	focus  browser.Element
	look   string
	deck   deck
}

// afterDraw does what a tree of elements cannot say.
func (a *App) afterDraw() {
	t, before := a.table, a.drawn
	a.drawn = drawn{t.Beat, a.showsResult(), a.openPanel() != nil, before.focus, a.look(), a.deck()}

	if a.drawn.panel != before.panel {
		panelID.SetOpen(a.drawn.panel)
	}
	if a.drawn.result && !before.result {
		a.resultSince = browser.Uptime()
	}
	a.keepFocus(before)
	if t.Beat != before.beat && before.look != "" && !browser.ReducedMotion() {
		browser.Element("stage").RestartAnimations()
	}
	if a.drawn.look != before.look {
		browser.SetPageData("theme", t.Settings.Theme)
		// The loader reads this before the first paint. Without it, the page only starts plainer.
		_ = browser.Storage{}.Set(save.LookKey, a.drawn.look)
	}
	if a.drawn.deck != before.deck {
		browser.After(0, a.holdCards) // after the paint
	}
}

func (a *App) look() string {
	return strings.TrimSpace(string(a.table.Game.Kind) + " " + a.table.Settings.Theme)
}

// keepFocus leaves the focus alone unless its element has gone, or something
// has opened that must be read first.
func (a *App) keepFocus(before drawn) {
	wanted := a.focusOn
	a.focusOn = ""
	switch {
	case a.drawn.panel && (wanted != "" || !before.panel):
		browser.Element("panelTitle").Focus()
	case a.drawn.panel:
	case a.drawn.result && !before.result:
		// Not Play again: one more press of Space would wipe the result unread.
		browser.Element("winOverlay").Focus()
	case wanted.Focus():
	case (before.focus != "" || before.panel) && !browser.Element(browser.FocusedID()).Visible():
		a.mainControl().Focus()
	}
	a.drawn.focus = browser.Element(browser.FocusedID())
}

func (a *App) mainControl() browser.Element {
	switch t := a.table; {
	case a.showsResult():
		return "winOverlay"
	case t.Replay != nil:
		return "playback"
	case t.Game.Kind == replay.War:
		return "flip"
	default:
		return "higher"
	}
}

// holdCards loads every face that can turn up, so that none turns over blank.
func (a *App) holdCards() {
	deck := a.deck()
	a.images.Hold(card.BackSrc)
	for _, c := range card.NewDeck(card.Ranks, deck.Suits) {
		a.images.Hold(deck.src(c))
	}
}
