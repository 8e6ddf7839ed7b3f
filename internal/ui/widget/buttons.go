package widget

import (
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Button is a button with an id of its own. go-app keeps an element's first
// handler for as long as its code and its scope stay the same. The scope here is
// the id, so press must not capture anything that can change under that id.
func Button(id string, press func()) app.HTMLButton {
	return app.Button().ID("%s", id).Type("button").OnClick(func(app.Context, app.Event) { press() }, id)
}

// TextButton is a Button with a label.
func TextButton(id string, label words.Message, press func()) app.HTMLButton {
	return Button(id, press).Text(label.String())
}

// IconButton is a Button whose name is spoken, and shown as a tooltip.
func IconButton(id string, icon Icon, name words.Message, press func()) app.HTMLButton {
	return Button(id, press).Class("round").Aria("label", name.String()).Title("%s", name.String()).Body(icon.Draw())
}

// Toggle is an on and off switch.
func Toggle(id string, label, hint words.Message, on bool, flip func()) app.UI {
	return Button(id, flip).Class("toggle").Role("switch").Aria("checked", on).Body(
		Hinted(label.String(), hint.String()),
		app.Span().Class("track").Aria("hidden", true),
	)
}

// Hinted is a label with small print under it.
func Hinted(label, hint string) app.UI {
	return app.Span().Body(app.Text(label+" "), Span("hint", hint))
}
