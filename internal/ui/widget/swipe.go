package widget

import (
	"math"

	"cardtable/internal/browser"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Swipe tells a one-finger swipe up or down from any other touch.
type Swipe struct{ start browser.Touch }

// Start handles touchstart.
func (s *Swipe) Start(_ app.Context, e app.Event) { s.start = browser.TouchOf(e) }

// End reads touchend.
func (s *Swipe) End(e app.Event) (up, swiped bool) {
	const shortest = 40 // CSS pixels
	end := browser.TouchOf(e)
	rise, drift := s.start.Y-end.Y, math.Abs(s.start.X-end.X)
	return rise > 0, s.start.Fingers == 1 && math.Abs(rise) >= max(shortest, drift) && !browser.Scrolls()
}
