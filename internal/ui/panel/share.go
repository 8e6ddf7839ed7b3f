package panel

import (
	"cardtable/internal/browser"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Share shows what would have been shared, where the browser has no share sheet.
type Share struct {
	app.Compo
	Message string
	Copied  bool // it is on the clipboard
}

// Title names the panel.
func (*Share) Title() words.Message { return words.Share }

// Render draws the message.
func (c *Share) Render() app.UI {
	advice := words.ShareSelect
	if c.Copied {
		advice = words.ShareCopied
	}
	field := app.Textarea().ID("shareText").ReadOnly(true).Rows(8).Text(c.Message).
		OnFocus(func(app.Context, app.Event) { browser.Element("shareText").Select() })
	return Body(widget.Labelled(advice.String(), field))
}
