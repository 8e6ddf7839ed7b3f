package bankview

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/games/bank/banktable"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/guessview"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Stage is the card between the two players' purses. It takes a swipe up or down as a guess.
type Stage struct {
	app.Compo
	Scene           banktable.Scene
	Names           [2]words.Player
	Heading         string
	Faces           widget.Faces
	Turning, Paying bool
	OnGuess         func(guessing.Guess)

	swipe guessview.Swipe
}

// Render draws the stage. The longer the run, the more the style sheet makes of it.
func (c *Stage) Render() app.UI {
	s := c.Scene
	stage := c.swipe.On(app.Div().ID("stage"), c.OnGuess)
	return stage.Body(app.Div().Class("counter").DataSet("n", min(s.Own.Run, 6)).Body(
		app.P().Class("motto").Body(widget.Span("", msgTitle.String()).Aria("hidden", true), app.Text(c.Heading)),
		&Purse{Side: s.Own, Name: c.Names[0].String(), Own: true, Paying: c.Paying},
		app.Div().Class("centre").Body(
			guessview.UnderCard(c.Faces, s.Under, c.Turning),
			app.Span().Class("card", "top").Body(c.Faces.Image(s.Card, s.Dealt).ID("bankCard")),
			app.Progress().Max(bank.Guesses).Attr("value", s.Own.Guesses).Aria("hidden", true),
			c.callout(),
		),
		&Purse{Side: s.Rival, Name: c.Names[1].String(), Paying: c.Paying},
	))
}

func (c *Stage) callout() app.UI {
	if !c.Paying {
		return nil
	}
	return guessview.Callout(c.Scene.Last.Verdict, c.Scene.Own.Saved())
}
