// Command game is the engine: the program that runs in the browser, compiled
// to WebAssembly by cmd/site.
package main

import (
	"cardtable/internal/ui"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func main() {
	// The trimmed go-app mounts "/" at every address: see internal/site/trim.
	app.RouteFunc("/", func() app.Composer { return ui.New() })
	app.RunWhenOnBrowser()
}
