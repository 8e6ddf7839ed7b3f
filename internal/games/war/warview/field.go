package warview

import (
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Field is the two seats, and the banner between them.
type Field struct {
	app.Compo
	Scene    wartable.Scene
	Players  [2]words.Player
	Cards    int // in the whole deck
	Faces    widget.Faces
	Poised   bool    // the cards that decide a war are still face down
	Taking   bool    // the cards that are up are flying to their taker
	Playable [2]bool // a tap on that pile flips
	OnFlip   func(seat int)
}

// Render draws the field.
func (c *Field) Render() app.UI {
	return app.Div().ID("stage").DataSet("pool", c.Scene.Pool).DataSet("deck", c.Cards).Body(
		app.Div().Class("field", widget.When(c.Scene.AtWar, "at-war")).Body(c.seat(0), c.seat(1), c.banner()),
	)
}

func (c *Field) seat(i int) app.UI {
	seat := &Seat{
		Seat:   c.Scene.Seats[i],
		Index:  i,
		Player: c.Players[i],
		Cards:  c.Cards,
		Faces:  c.Faces,
		Taker:  c.Scene.Taker,
		Taking: c.Taking,
		Poised: c.Poised,
	}
	if c.Playable[i] {
		seat.OnFlip = func() { c.OnFlip(i) }
	}
	return seat
}

func (c *Field) banner() app.UI {
	banner := app.Div().Class("banner").Aria("hidden", true)
	spoils := len(c.Scene.Seats[0].Spoils) + len(c.Scene.Seats[1].Spoils)
	switch {
	case c.Scene.AtWar:
		return banner.Class("war").Body(
			widget.Span("cry", msgWarCry.String()), app.Text(msgAtStake.With("n", c.Scene.Pool)))
	case spoils > 0:
		return banner.Class("won").Body(
			widget.Span("name", c.Players[c.Scene.Taker].String()), widget.Span("cry", words.Gain.With("n", spoils+2)))
	}
	return banner.Hidden(true)
}
