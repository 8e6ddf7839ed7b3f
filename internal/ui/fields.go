package ui

import (
	"strconv"

	"cardtable/internal/browser"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// An option is one of the answers to a choice.
type option[T comparable] struct {
	value T
	label string
}

func numbers(values ...int) []option[int] {
	options := make([]option[int], len(values))
	for i, value := range values {
		options[i] = option[int]{value, strconv.Itoa(value)}
	}
	return options
}

// choice is a row of radio buttons.
func choice[T comparable](a *App, name, legend string, chosen T, choose func(T), options ...option[T]) app.HTMLFieldSet {
	buttons := make([]app.UI, len(options))
	for i, o := range options {
		id := name + strconv.Itoa(i)
		buttons[i] = app.Label().Body(
			app.Input().ID("%s", id).Type("radio").Name("%s", name).Checked(o.value == chosen).
				OnChange(a.handler(func(app.Context, app.Event) { choose(o.value) }), id),
			app.Span().Text(o.label),
		)
	}
	return app.FieldSet().Body(app.Legend().Text(legend), app.Div().Class("segments").Body(buttons...))
}

// toggle is an on and off switch.
func (a *App) toggle(id, label, hint string, on bool, flip func()) app.UI {
	return a.button(id, flip).Class("toggle").Role("switch").Aria("checked", on).Body(
		app.Span().Body(app.Text(label+" "), span("hint", hint)),
		app.Span().Class("track").Aria("hidden", true),
	)
}

// textField edits *text. It is rendered with its first value only, because
// writing each keystroke back would upset the caret and input methods.
func (a *App) textField(id, first string, text *string) app.HTMLInput {
	return app.Input().ID("%s", id).Type("text").Attr("value", first).Attr("autocomplete", "off").Attr("dir", "auto").
		OnInput(a.handler(func(_ app.Context, e app.Event) { *text = browser.FieldValue(e) }), id)
}

func labelled(label string, field app.UI) app.HTMLLabel {
	return app.Label().Class("entry").Body(app.Text(label), field)
}
