package ui

import (
	"cardtable/internal/card"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A deck is the set of images in use.
type deck struct {
	Suits      int
	FourColour bool
}

func (a *App) deck() deck {
	return deck{max(card.StandardSuits, a.table.Game.War.Suits), a.table.Settings.FourColour}
}

func (d deck) src(c card.Card) string {
	if d.FourColour {
		return c.FourColourSrc()
	}
	return c.Src()
}

// image draws a card, or its back if it is not face up.
func (d deck) image(c card.Card, faceUp bool) app.HTMLImg {
	src, name := card.BackSrc, "Face-down card"
	if faceUp {
		src, name = d.src(c), c.Name()
	}
	return app.Img().Src("%s", src).Alt("%s", name).Attr("draggable", "false")
}

// pile draws a stack of backs. Each layer sits inside the one below, so one
// rule in the style sheet offsets them all.
func pile(cards, cardsPerLayer int) app.HTMLSpan {
	var top app.UI
	for range (cards + cardsPerLayer - 1) / cardsPerLayer {
		top = app.Span().Class("layer").Body(top)
	}
	return app.Span().Class("pile").Aria("hidden", true).Body(top)
}
