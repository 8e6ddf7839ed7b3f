package ui

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Notice tells of trouble with a link, a file, the storage or a language.
type Notice struct {
	app.Compo
	Text     string // "" hides it
	CanRetry bool

	OnRetry, OnDismiss func()
}

// Render draws the notice.
func (c *Notice) Render() app.UI {
	notice := app.Div().ID("notice").Class("notice").Role("alert")
	if c.Text == "" {
		return notice.Hidden(true)
	}
	return notice.Body(
		app.P().Text(c.Text),
		app.If(c.CanRetry, widget.TextButton("retryLanguage", words.TryAgain, c.OnRetry)),
		widget.IconButton("dismiss", widget.IconCross, words.Dismiss, c.OnDismiss),
	)
}
