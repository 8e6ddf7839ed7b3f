package guessview

import (
	"math"

	"cardtable/internal/browser"
	"cardtable/internal/games/hilo"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Swipe takes one finger moved up or down as a guess.
type Swipe struct{ start browser.Touch }

// On listens on an element. guess must not change, since go-app keeps the first.
func (s *Swipe) On(stage app.HTMLDiv, guess func(hilo.Guess)) app.HTMLDiv {
	return stage.Class("swipes").
		On("touchstart", func(_ app.Context, e app.Event) { s.start = browser.TouchOf(e) }).
		On("touchend", func(_ app.Context, e app.Event) {
			const shortest = 40 // CSS pixels
			end := browser.TouchOf(e)
			switch rise, drift := s.start.Y-end.Y, math.Abs(s.start.X-end.X); {
			case s.start.Fingers != 1 || math.Abs(rise) < max(shortest, drift) || browser.Scrolls():
			case rise > 0:
				guess(hilo.Higher)
			default:
				guess(hilo.Lower)
			}
		})
}
