package panel

import (
	"cardtable/internal/browser"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// form is some fields above a button, which Enter in a field presses too. It is
// not a <form>, since a frame's sandbox may forbid those to be submitted.
func form(id, buttonID string, action words.Message, submit func(), note app.UI, fields ...app.UI) app.UI {
	onKeyDown := func(_ app.Context, e app.Event) {
		key := browser.KeyOf(e)
		if key.Name == "enter" && key.InField && !key.Repeat && !key.Composing {
			e.PreventDefault() // Otherwise it would go on to press whatever takes the focus.
			submit()
		}
	}
	foot := app.Div().Class("foot").Body(note, widget.TextButton(buttonID, action, submit).Class("main"))
	return app.Div().ID("%s", id).Class("stack").OnKeyDown(onKeyDown, id).Body(append(fields, foot)...)
}
