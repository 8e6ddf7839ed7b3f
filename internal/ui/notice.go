package ui

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Notice tells of trouble with a link, a file or the storage.
type Notice struct {
	app.Compo
	Text      string // "" hides it
	OnDismiss func()
}

// Render draws the notice.
func (c *Notice) Render() app.UI {
	notice := app.Div().ID("notice").Class("notice").Role("alert")
	if c.Text == "" {
		return notice.Hidden(true)
	}
	return notice.Body(app.P().Text(c.Text), widget.IconButton("dismiss", widget.IconCross, words.Dismiss, c.OnDismiss))
}
