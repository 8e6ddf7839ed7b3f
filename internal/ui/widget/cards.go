package widget

import (
	"cardtable/internal/card"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Faces are the set of card images in use.
type Faces struct{ FourColour bool }

// Src is the image of a card's face.
func (f Faces) Src(c card.Card) string {
	if f.FourColour {
		return c.FourColourSrc()
	}
	return c.Src()
}

// Image draws a card, or its back if it is not face up.
func (f Faces) Image(c card.Card, faceUp bool) app.HTMLImg {
	src, name := card.BackSrc, words.FaceDown.String()
	if faceUp {
		src, name = f.Src(c), words.Card(c)
	}
	return app.Img().Src("%s", src).Alt("%s", name).Attr("draggable", "false")
}

// Pile draws a stack of backs. Each layer sits inside the one below, so one
// rule in the style sheet offsets them all.
func Pile(cards, cardsPerLayer int) app.HTMLSpan {
	var top app.UI
	for range (cards + cardsPerLayer - 1) / cardsPerLayer {
		top = app.Span().Class("layer").Body(top)
	}
	return app.Span().Class("pile").Aria("hidden", true).Body(top)
}
