package panel

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// incomplete says that the database could not be read, and offers to try again.
func incomplete(message words.Message, retry func()) app.UI {
	onPress := func() {
		TitleID.Focus() // The button is about to go, and would take the focus with it.
		retry()
	}
	return app.Div().Class("stack", "incomplete").Body(
		app.P().Class("error").Role("alert").Text(message.String()),
		widget.TextButton("readAgain", words.TryAgain, onPress),
	)
}
