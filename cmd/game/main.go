// Command game is the engine: the program that runs in the browser, compiled
// to WebAssembly by cmd/site.
package main

import (
	"cardtable/internal/browser"
	"cardtable/internal/ui"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func main() {
	browser.Element("app").PutFirst()
	browser.StandInForGoAppLoader()
	// Every path gets the same page, so that one build works in any folder.
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &ui.App{} })
	app.RunWhenOnBrowser()
}
