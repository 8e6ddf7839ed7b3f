package ui

import (
	"math"
	"slices"
	"strings"

	"cardtable/internal/browser"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A shortcut is a line of the list of keys, and what its keys do.
type shortcut struct {
	keys    []string // as browser.Key names them
	label   string
	meaning string
	applies bool
	run     func()
}

func (a *App) shortcuts() []shortcut {
	t := a.table
	free := a.openPanel() == nil
	watching := free && t.Replay != nil
	playing := free && t.Replay == nil && !t.Ended
	inHiLo, inWar := playing && t.Game.Kind == replay.HiLo, playing && t.Game.Kind == replay.War
	friends := inWar && t.Game.Opponent == save.Friend
	return []shortcut{
		{[]string{"arrowup", "h"}, "Up or H", "Higher", inHiLo, func() { t.Guess(hilo.Higher) }},
		{[]string{"arrowdown", "l"}, "Down or L", "Lower", inHiLo, func() { t.Guess(hilo.Lower) }},
		{[]string{" "}, "Space", "War: flip", inWar && !friends, func() { t.Flip(0) }},
		{[]string{"arrowleft", "a"}, "Left or A", "War with a friend: player 1 flips", friends, func() { t.Flip(0) }},
		{[]string{"arrowright", "l"}, "Right or L", "War with a friend: player 2 flips", friends, func() { t.Flip(1) }},
		{[]string{"p"}, "P", "Start or pause autoplay, or a replay", inWar || watching, func() { t.SetAuto(!t.Auto) }},
		{[]string{"arrowleft"}, "Left", "Replay: one move back", watching, a.stepBack},
		{[]string{"arrowright"}, "Right", "Replay: one move on", watching, t.StepForward},
		{[]string{"m"}, "M", "Mute", true, a.toggleMute},
		{[]string{"?"}, "?", "This list", t.Offer == nil, a.opener(a.keysPanel)},
	}
}

func (a *App) onKey(e app.Event) {
	key := browser.KeyOf(e)
	if key.Repeat && key.OnButton && key.Name == "enter" {
		e.PreventDefault() // a held Enter would click again and again
	}
	if !a.keyIsOurs(key) {
		return
	}
	for _, s := range a.shortcuts() {
		if s.applies && slices.Contains(s.keys, key.Name) {
			e.PreventDefault()
			if !key.Repeat {
				s.run()
			}
			return
		}
	}
}

// keyIsOurs is false when the key belongs to the browser, a control or scrolling.
func (a *App) keyIsOurs(key browser.Key) bool {
	arrow := strings.HasPrefix(key.Name, "arrow")
	switch {
	case key.Modified, key.Typing, arrow && key.InField:
		return false
	case key.Name == " ":
		return !key.OnButton && !key.InField && !browser.Scrolls()
	case key.Name == "arrowup", key.Name == "arrowdown":
		return !browser.Scrolls()
	default:
		return arrow || !a.table.Settings.NoLetterKeys
	}
}

func (a *App) onTouchStart(_ app.Context, e app.Event) { a.touch = browser.TouchOf(e) }

// onTouchEnd takes a one-finger swipe up or down as a guess.
func (a *App) onTouchEnd(_ app.Context, e app.Event) {
	const shortestSwipe = 40 // CSS pixels
	end := browser.TouchOf(e)
	rise, drift := a.touch.Y-end.Y, math.Abs(a.touch.X-end.X)
	switch {
	case a.touch.Fingers != 1, math.Abs(rise) < max(shortestSwipe, drift), browser.Scrolls():
	case rise > 0:
		a.table.Guess(hilo.Higher)
	default:
		a.table.Guess(hilo.Lower)
	}
}
