// Package widget holds the small parts that views and panels are built from.
package widget

import (
	"strconv"

	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// When is the text, often a class name, if the condition holds.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Span is some text with a class.
func Span(class, text string) app.HTMLSpan { return app.Span().Class(class).Text(text) }

// Spoken is text for screen readers alone.
func Spoken(text string) app.UI { return Span("spoken", text) }

// Placeholder stands in for a part that is absent. go-app matches children by
// position, so without it the parts after would be replaced and lose the focus.
func Placeholder() app.UI { return app.Div().Hidden(true) }

// A Fact is a label with a figure, or with a sentence.
type Fact struct {
	Label words.Message
	Value string
}

// Facts draws figures as a row of tiles.
func Facts(facts ...Fact) app.UI {
	tiles := make([]app.UI, len(facts))
	for i, fact := range facts {
		tiles[i] = app.Div().Body(app.Dt().Text(fact.Label.String()), app.Dd().Text(fact.Value))
	}
	return app.Dl().Class("facts").Body(tiles...)
}

// Definitions draws sentences beside their labels.
func Definitions(class string, facts []Fact) app.UI {
	var items []app.UI
	for _, fact := range facts {
		items = append(items, app.Dt().Text(fact.Label.String()), app.Dd().Text(fact.Value))
	}
	return app.Dl().Class(class).Body(items...)
}

// Path is an SVG path.
func Path(outline string) app.UI { return svg("path").Attr("d", outline) }

// Drawing is a decorative SVG. It sits in a span because go-app sets a class
// through className, which SVG elements do not allow.
func Drawing(class string, width, height int, shapes ...app.UI) app.HTMLSpan {
	return app.Span().Class(class).Aria("hidden", true).Body(
		svg("svg").Attr("viewBox", "0 0 "+strconv.Itoa(width)+" "+strconv.Itoa(height)).
			Attr("preserveAspectRatio", "none").Body(shapes...),
	)
}

func svg(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }
