package ui

import (
	"time"

	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Timer shows the time played.
type Timer struct {
	app.Compo
	Elapsed time.Duration
}

// Render draws the time.
func (c *Timer) Render() app.UI {
	return app.Div().ID("timer").Role("timer").Aria("label", words.TimePlayed.String()).Text(words.Clock(c.Elapsed))
}
