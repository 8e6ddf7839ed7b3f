package ui

import (
	"strconv"

	"cardtable/internal/browser"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// when is the text, often a class name, if the condition holds.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// button makes a button with an id of its own. go-app tells handlers apart by
// their code, and all of these share one closure, so the id is also the
// handler's scope: press may capture only what the id determines.
func (a *App) button(id string, press func()) app.HTMLButton {
	return app.Button().ID("%s", id).Type("button").OnClick(a.handler(func(app.Context, app.Event) { press() }), id)
}

// tableButton is a button after which play goes on. If it is clicked or tapped
// it hands the focus to the game, or Space would press it again.
func (a *App) tableButton(id string, press func()) app.HTMLButton {
	return a.button(id, press).OnClick(a.handler(func(_ app.Context, e app.Event) {
		press()
		if browser.ByPointer(e) && a.table.Offer == nil {
			a.focusOn = a.mainControl()
		}
	}), id)
}

func span(class, text string) app.HTMLSpan { return app.Span().Class(class).Text(text) }

// spoken is text for screen readers alone.
func spoken(text string) app.UI { return span("spoken", text) }

// changingText is centred text that changes often. Edited in place, it would
// start somewhere else each time, which browsers count as the layout shifting.
// So it alternates between two tags, and go-app replaces it instead.
type changingText struct {
	app.Compo
	Text, Aside string

	drawn string
	odd   bool
}

func (c *changingText) Render() app.UI {
	if c.drawn != c.Text+c.Aside {
		c.drawn, c.odd = c.Text+c.Aside, !c.odd
	}
	tag := "span"
	if c.odd {
		tag = "bdi"
	}
	return app.Elem(tag).Dir("ltr").Body(app.Text(c.Text), app.If(c.Aside != "", spoken(" "+c.Aside)))
}

// A fact is a labelled figure.
type fact struct{ label, value string }

func facts(list ...fact) app.UI {
	items := make([]app.UI, len(list))
	for i, f := range list {
		items[i] = app.Div().Body(app.Dt().Text(f.label), app.Dd().Text(f.value))
	}
	return app.Dl().Class("facts").Body(items...)
}

func svg(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// drawing is a decorative SVG. It sits in a span because go-app sets a class
// through className, which SVG elements do not allow.
func drawing(class string, width, height int, shapes ...app.UI) app.HTMLSpan {
	return app.Span().Class(class).Aria("hidden", true).Body(
		svg("svg").Attr("viewBox", "0 0 "+strconv.Itoa(width)+" "+strconv.Itoa(height)).
			Attr("preserveAspectRatio", "none").Body(shapes...),
	)
}
