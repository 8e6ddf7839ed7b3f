package bankview

import (
	"cardtable/internal/games/bank/banktable"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/guessing/guessview"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Purse is one player's bank, above their pot.
type Purse struct {
	app.Compo
	banktable.Side
	Name   string
	Own    bool
	Paying bool // the latest move's chips are on the move
}

// Render draws the purse.
func (c *Purse) Render() app.UI {
	class, bankID, potID := "theirs", "rivalBanked", "rivalPot"
	if c.Own {
		class, bankID, potID = "mine", "banked", "pot"
	}
	var won, next int
	var adds string
	if c.Paying {
		won = c.Won()
	}
	if c.Own && !c.Over() {
		next = c.Adds()
		adds = msgNextAdds.With("n", next)
	}
	leaving, change := c.leaving()
	saving := widget.When(c.Paying && c.Saved() > 0, "saving")
	return app.Div().Class("purse", class, saving).Role("group").Aria("label", c.Name).Body(
		app.P().Class("vault").Body(
			widget.Name(c.Name),
			app.Span().ID("%s", bankID).Class("sum").Text(c.Banked),
			widget.Span("caption", guesstable.MsgBanked.String()),
		),
		app.Div().Class("chips-on-felt").Aria("hidden", true).Body(guessview.Chips(c.Pot, won, next), leaving, change),
		app.P().Class("pot").Body(
			widget.Span("caption", guesstable.MsgPot.String()),
			app.Span().ID("%s", potID).Class("sum").Text(c.Pot),
			widget.Span("adds", adds),
		),
	)
}

// leaving is the chips that are on their way to the bank or off the table, and their number. Both may be nil.
func (c *Purse) leaving() (chips, change app.UI) {
	switch {
	case c.Paying && c.Saved() > 0:
		chips = guessview.Chips(c.Saved(), 0, 0).Class("saved")
		change = widget.Span("change", words.Gain.With("n", c.Saved())).Aria("hidden", true)
	case c.Paying && c.Swept() > 0:
		chips = guessview.Chips(c.Swept(), 0, 0).Class("swept")
		change = widget.Span("change lost", guesstable.MsgLoss.With("n", c.Swept())).Aria("hidden", true)
	}
	return chips, change
}
