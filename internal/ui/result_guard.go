package ui

import (
	"math"
	"time"

	"cardtable/internal/browser"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A resultGuard keeps the result from being wiped unread. The result appears
// under the finger of someone who is tapping away at Flip, so for a moment
// clicks on the spot that was being tapped are dropped.
type resultGuard struct {
	showing bool
	since   time.Duration
	x, y    float64 // the last click before the result appeared
}

func (g *resultGuard) note(showing bool) {
	if showing && !g.showing {
		g.since = browser.Uptime()
	}
	g.showing = showing
}

func (g *resultGuard) listen() {
	const spot, moment = 24, 1500 * time.Millisecond
	browser.Listen("click", func(e app.Event) {
		if !browser.ByPointer(e) {
			return
		}
		if x, y := browser.ClickPoint(e); !g.showing {
			g.x, g.y = x, y
		} else if browser.Uptime() < g.since+moment && math.Hypot(x-g.x, y-g.y) < spot {
			e.StopImmediatePropagation()
		}
	})
}
