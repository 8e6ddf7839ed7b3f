package ui

import (
	"cardtable/internal/card"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// veil is a fan of face-down cards, in place of a stage whose cards the player has not seen.
func veil() app.UI {
	backs := make([]app.UI, 5)
	for i := range backs {
		backs[i] = app.Img().Src("%s", card.BackSrc).Alt("").DataSet("n", i)
	}
	return app.Div().ID("stage").Class("veil").Body(backs...)
}
