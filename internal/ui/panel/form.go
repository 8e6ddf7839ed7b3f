package panel

import (
	"cardtable/internal/browser"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// form is some fields above a button, which Enter in a field presses too. It is
// no <form>, since a frame's sandbox may forbid those to be submitted.
func form(id, buttonID string, action words.Message, submit func(), note app.UI, fields ...app.UI) app.UI {
	return app.Div().ID("%s", id).Class("stack").OnKeyDown(func(_ app.Context, e app.Event) {
		if key := browser.KeyOf(e); key.Name == "enter" && key.InField && !key.Repeat && !key.Composing {
			e.PreventDefault() // or it would go on to press whatever takes the focus
			submit()
		}
	}, id).Body(append(fields, app.Div().Class("foot").Body(note, widget.TextButton(buttonID, action, submit).Class("main")))...)
}
