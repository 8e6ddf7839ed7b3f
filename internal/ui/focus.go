package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A focusKeeper opens and closes the dialog, and moves the focus after a draw:
// only if its element has gone, or something has opened that must be read first.
type focusKeeper struct {
	wanted  browser.Element // takes the focus after the next draw
	toGame  bool            // or else the game's main control does
	pointer bool            // the player last used a mouse or a finger, not a key

	// What the last draw left behind.
	title      string // of the open panel
	result     bool
	hadFocused bool
}

func (f *focusKeeper) listen(page Page) {
	page.Listen("pointerdown", func(app.Event) { f.pointer = true })
	page.Listen("keydown", func(app.Event) { f.pointer = false })
}

// rebuilding is told that every element is about to be replaced, the dialog too.
func (f *focusKeeper) rebuilding() { f.wanted, f.title = browser.Element(browser.FocusedID()), "" }

func (f *focusKeeper) returnToGame() { f.toGame = true }

func (f *focusKeeper) apply(t *table.Table) {
	before := *f
	*f = focusKeeper{pointer: f.pointer, result: t.Match.ShowsResult()}
	if t.Panel != nil {
		f.title = panel.TitleID.Text()
	}
	if f.title != before.title {
		panel.DialogID.SetOpen(t.Panel != nil)
	}
	focused := browser.Element(browser.FocusedID())
	switch {
	case t.Panel != nil:
		if f.title != before.title && !before.wanted.Focus() {
			panel.TitleID.Focus()
		}
	case f.result && !before.result:
		mainControl(t).Focus()
	case before.wanted.Focus():
	case f.pointer:
		// Left on a button that was clicked, Space would press that again in place of playing.
		if focused.Matches("button:not(#controls *)") {
			focused.Blur()
		}
	case before.toGame:
		mainControl(t).Focus()
	case (before.hadFocused || before.title != "") && !focused.Visible():
		mainControl(t).Focus()
	}
	f.hadFocused = browser.FocusedID() != ""
}

func mainControl(t *table.Table) browser.Element {
	switch {
	case t.Match.ShowsResult():
		return "winOverlay" // not Play again: one more press of Space would wipe the result unread
	case t.Match.Replay != nil:
		return "playback"
	}
	return browser.Element(viewOf(t.Match.Plugin.Kind).MainControl)
}
