package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A focusKeeper opens and closes the dialog, and moves the focus after a draw:
// only if its element has gone, or something has opened that must be read first.
type focusKeeper struct {
	wanted browser.Element // takes the focus after the next draw
	toGame bool            // or else the game's main control does

	// What the last draw left behind.
	title      string // of the open panel
	result     bool
	hadFocused bool
}

func (f *focusKeeper) listen() {
	browser.Listen("click", func(e app.Event) { f.toGame = browser.ByPointer(e) && browser.Within(e, "."+widget.PlaysOn) })
}

func (f *focusKeeper) returnToGame() { f.toGame = true }

func (f *focusKeeper) apply(t *table.Table) {
	before := *f
	*f = focusKeeper{result: showsResult(t)}
	if t.Panel != nil {
		f.title = panel.TitleID.Text()
	}
	if f.title != before.title {
		panel.DialogID.SetOpen(t.Panel != nil)
	}
	switch {
	case t.Panel != nil:
		if f.title != before.title {
			panel.TitleID.Focus()
		}
	case f.result && !before.result, before.toGame:
		mainControl(t).Focus()
	case before.wanted.Focus():
	case (before.hadFocused || before.title != "") && !browser.Element(browser.FocusedID()).Visible():
		mainControl(t).Focus()
	}
	f.hadFocused = browser.FocusedID() != ""
}

func mainControl(t *table.Table) browser.Element {
	switch {
	case showsResult(t):
		return "winOverlay" // not Play again: one more press of Space would wipe the result unread
	case t.Match.Replay != nil:
		return "playback"
	}
	return browser.Element(viewOf(t.Match.Plugin.Kind).MainControl)
}
