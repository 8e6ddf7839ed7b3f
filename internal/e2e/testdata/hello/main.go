// Command hello is a plain go-app program, for the benchmarks to compare with.
// It borrows the game's page hooks, so that the same code measures both.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type hello struct {
	app.Compo
	presses int
}

func (h *hello) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func (h *hello) Render() app.UI {
	return app.Div().ID("table").DataSet("moves", h.presses).Body(
		app.H1().ID("playerArea").Textf("Hello, world %d", h.presses),
		app.Button().ID("higher").Text("Again").OnClick(func(app.Context, app.Event) { h.presses++ }),
	)
}

func main() {
	app.Route("/", &hello{})
	app.RunWhenOnBrowser()
}
