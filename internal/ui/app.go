// Package ui draws the table with go-app components.
package ui

import (
	"cardtable/internal/card"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// App is the root component.
type App struct{ app.Compo }

// New returns the root component for the browser.
func New() *App { return &App{} }

// Shell is the first screen of the named game, for prerendering.
func Shell(game string) app.UI { return &App{} }

// OnMount marks the page as ready.
func (a *App) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

// Render draws the table.
func (a *App) Render() app.UI {
	return app.Div().ID("app").Body(
		app.Div().ID("notice").Role("alert").Hidden(true),
		app.Main().ID("table").DataSet("moves", 0).Body(
			app.Div().ID("playerArea").Class("player").Body(
				app.Img().Attr("name", "pCardImg").Src(card.BackSrc).Alt("Face-down card"),
			),
			app.P().ID("status").Role("status"),
			app.Div().ID("controls").Body(
				app.Button().ID("higher").Text("Higher"),
				app.Button().ID("lower").Text("Lower"),
			),
		),
	)
}
