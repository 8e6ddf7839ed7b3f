package bankview

import (
	"strconv"

	"cardtable/internal/games/bank/banktable"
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
			widget.Span("caption", msgBanked.String()),
		),
		app.Div().Class("chips-on-felt").Aria("hidden", true).Body(stack(c.Pot, won, next), leaving, change),
		app.P().Class("pot").Body(
			widget.Span("caption", msgPot.String()),
			app.Span().ID("%s", potID).Class("sum").Text(c.Pot),
			widget.Span("adds", adds),
		),
	)
}

// leaving is the chips that are on their way to the bank or off the table, and their number. Both may be nil.
func (c *Purse) leaving() (chips, change app.UI) {
	switch {
	case c.Paying && c.Saved() > 0:
		chips = stack(c.Saved(), 0, 0).Class("saved")
		change = widget.Span("change", words.Gain.With("n", c.Saved())).Aria("hidden", true)
	case c.Paying && c.Swept() > 0:
		chips = stack(c.Swept(), 0, 0).Class("swept")
		change = widget.Span("change lost", msgLoss.With("n", c.Swept())).Aria("hidden", true)
	}
	return chips, change
}

// stack has a chip for each point, in a colour for each guess of the run. The
// top few may be fresh, and above them are the outlines of those to come.
func stack(points, fresh, toCome int) app.HTMLSpan {
	const tallest, colours, largestN = 66, 5, 12
	var chips []app.UI
	// The nth guess of a run adds n chips.
	for guess := 1; len(chips) < min(points, tallest); guess++ {
		for place := range min(guess, points-len(chips)) {
			isFresh := len(chips) >= points-fresh
			chip := app.Span().Class("colour"+strconv.Itoa(guess%colours), widget.When(isFresh, "fresh"))
			chips = append(chips, chip.DataSet("n", min(place, largestN)))
		}
	}
	for range min(toCome, largestN) {
		chips = append(chips, app.Span().Class("outline"))
	}
	return app.Span().Class("coins").Body(chips...)
}
