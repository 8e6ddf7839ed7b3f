// Package trees lists what the prerender test builds both on the host and in the browser.
package trees

import (
	"cardtable/internal/games"
	"cardtable/internal/ui"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// All is every first screen, and the attributes and text that are easy to print wrongly.
func All() app.UI {
	trees := []app.UI{
		app.Img().Alt(""),
		app.P().Aria("hidden", true),
		app.Button().Disabled(true).Hidden(false),
		app.P().Attr("title", `"é" \ &`).Text("<"),
		app.P().Body(app.Text("one"), app.B().Text("two"), app.Text("\nthree")),
	}
	for _, game := range games.All {
		trees = append(trees, ui.Shell(games.All, game.Kind()))
	}
	return app.Div().ID("trees").Body(trees...)
}
