package hiloview

import (
	"cardtable/internal/hilo"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Stage holds the players, and takes a swipe up or down as a guess.
type Stage struct {
	app.Compo
	Players []Player
	OnGuess func(hilo.Guess)

	swipe widget.Swipe
}

// Render draws each player's area.
func (c *Stage) Render() app.UI {
	areas := make([]app.UI, len(c.Players))
	for i, player := range c.Players {
		areas[i] = &PlayerArea{Player: player}
	}
	return app.Div().ID("stage").Class(widget.When(len(areas) > 1, "two")).
		On("touchstart", c.swipe.Start).On("touchend", c.onTouchEnd).Body(areas...)
}

func (c *Stage) onTouchEnd(_ app.Context, e app.Event) {
	switch up, swiped := c.swipe.End(e); {
	case swiped && up:
		c.OnGuess(hilo.Higher)
	case swiped:
		c.OnGuess(hilo.Lower)
	}
}
