package ui

import (
	"slices"
	"time"

	"cardtable/internal/browser"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A tapGuard holds one rule for the whole page: a tap that was aimed at one
// control never presses another that has just taken its place.
type tapGuard struct {
	clock       Clock
	aims        []aim
	lastPlayed  time.Duration // when one of the game's own controls was last tapped
	showsResult bool
}

// An aim is a place where a finger may be on its way to a control.
type aim struct {
	area    browser.Area
	control string
	until   time.Duration
}

const (
	doubleTapTime  = 500 * time.Millisecond
	doubleTapReach = 30 // CSS pixels
	// A player in the swing of a game needs this long to notice that it has ended.
	noticeTime = 1200 * time.Millisecond

	anyControl   = "button, input, select, textarea, summary, .own, dialog"
	gameControls = "#controls button, .own"
)

func (g *tapGuard) listen(page Page) {
	// The dialog's backdrop acts on mousedown, and a field takes the focus then.
	page.Listen("mousedown", func(e app.Event) { g.stop(e) })
	page.Listen("click", func(e app.Event) {
		if !browser.ByPointer(e) {
			return
		}
		stopped := g.stop(e)
		if stopped {
			return
		}
		control := browser.Closest(e, anyControl)
		if control != "" {
			x, y := browser.ClickPoint(e)
			g.add(browser.Around(x, y, doubleTapReach), control, doubleTapTime)
		}
		if browser.Closest(e, gameControls) != "" {
			g.lastPlayed = g.clock.Uptime()
		}
	})
}

func (g *tapGuard) add(area browser.Area, control string, lasts time.Duration) {
	now := g.clock.Uptime()
	g.aims = slices.DeleteFunc(g.aims, func(a aim) bool { return a.until < now })
	g.aims = append(g.aims, aim{area, control, now + lasts})
}

// stop drops an event that is at odds with an aim, and reports whether it did.
func (g *tapGuard) stop(e app.Event) (stopped bool) {
	x, y := browser.ClickPoint(e)
	now := g.clock.Uptime()
	control := browser.Closest(e, anyControl)
	stray := slices.ContainsFunc(g.aims, func(a aim) bool {
		if now >= a.until || !a.area.Holds(x, y) || a.control == control {
			return false
		}
		// While the control is still there, a tap on its neighbour means the neighbour.
		return browser.ControlAt(a.area, anyControl) != a.control
	})
	if stray {
		e.PreventDefault()
		e.StopImmediatePropagation()
	}
	return stray
}

// beforeDraw notes where the game's controls are, if the result is about to take their place.
func (g *tapGuard) beforeDraw(showsResult bool) {
	const inPlay = 5 * time.Second
	if showsResult && !g.showsResult && g.lastPlayed > 0 && g.clock.Uptime() < g.lastPlayed+inPlay {
		for id, area := range browser.Areas(gameControls) {
			g.add(area, id, noticeTime)
		}
	}
	g.showsResult = showsResult
}
