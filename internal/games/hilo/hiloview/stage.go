package hiloview

import (
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/guessview"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Stage holds the players, and takes a swipe up or down as a guess.
type Stage struct {
	app.Compo
	Players []Player
	Rival   app.UI // nil unless it is a challenge
	OnGuess func(guessing.Guess)

	swipe guessview.Swipe
}

// Render draws each player's area.
func (c *Stage) Render() app.UI {
	var areas []app.UI
	for _, player := range c.Players {
		areas = append(areas, &PlayerArea{Player: player})
	}
	return c.swipe.On(app.Div().ID("stage"), c.OnGuess).
		Class(widget.When(len(areas) > 1, "two"), widget.When(c.Rival != nil, "race")).Body(append(areas, c.Rival)...)
}
