package site

import (
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type greeting struct {
	app.Compo
	Name string
}

func (g *greeting) Render() app.UI { return app.P().Text("Hello, " + g.Name) }

func TestPrerenderWritesExactHTML(t *testing.T) {
	for want, tree := range map[string]app.UI{
		`<p class="b" id="a" title="c"></p>`:      app.P().Title("c").ID("a").Class("b"),
		`<img alt="" src="a.svg"/>`:               app.Img().Src("a.svg").Alt(""),
		`<p aria-hidden="true"></p>`:              app.P().Aria("hidden", true),
		`<button disabled></button>`:              app.Button().Disabled(true).Hidden(false),
		`<p title="&#34;é&#34; \ &amp;">&lt;</p>`: app.P().Attr("title", `"é" \ &`).Text("<"),
		"<p>one<b>two</b>\nthree</p>":             app.P().Body(app.Text("one"), app.B().Text("two"), app.Text("\nthree")),
		`<div><p>Hello, Ada</p><svg></svg></div>`: app.Div().Body(&greeting{Name: "Ada"}, app.Raw("<svg></svg>")),
		`<ul><li>shown</li></ul>`: app.Ul().Body(
			app.If(false, app.Li().Text("hidden")).Else(app.Li().Text("shown")),
		),
	} {
		if got := Prerender(tree); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
