package panel

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Rules explains the game on screen.
type Rules struct {
	app.Compo
	Rules []widget.Fact
}

// Title names the panel.
func (*Rules) Title() words.Message { return words.HowToPlay }

// Render draws the rules.
func (c *Rules) Render() app.UI {
	return Body(widget.Definitions("rules", c.Rules))
}
