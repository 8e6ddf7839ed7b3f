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
	var leaving, change app.UI
	switch saved, swept := c.Saved(), c.Swept(); {
	case !c.Paying:
	case saved > 0:
		class += " saving"
		leaving, change = stack(saved, 0, 0).Class("saved"), widget.Span("change", words.Gain.With("n", saved)).Aria("hidden", true)
	case swept > 0:
		leaving, change = stack(swept, 0, 0).Class("swept"), widget.Span("change lost", words.Loss.With("n", swept)).Aria("hidden", true)
	}
	won, next, adds := 0, 0, ""
	if c.Paying {
		won = c.Won()
	}
	if c.Own && !c.Over() {
		next, adds = c.Adds(), words.NextAdds.With("n", c.Adds())
	}
	return app.Div().Class("purse", class).Role("group").Aria("label", c.Name).Body(
		app.P().Class("vault").Body(
			widget.Span("name", c.Name).Dir("auto"), app.Span().ID("%s", bankID).Class("sum").Text(c.Banked), widget.Span("caption", words.Banked.String())),
		app.Div().Class("chips-on-felt").Aria("hidden", true).Body(stack(c.Pot, won, next), leaving, change),
		app.P().Class("pot").Body(
			widget.Span("caption", words.Pot.String()), app.Span().ID("%s", potID).Class("sum").Text(c.Pot), widget.Span("adds", adds)),
	)
}

// stack has a chip for each point, in a colour for each guess of the run. The
// top few may be fresh, and above them are the outlines of those to come.
func stack(points, fresh, toCome int) app.HTMLSpan {
	const tallest = 66
	var chips []app.UI
	for i, run, inRun := 0, 1, 0; i < min(points, tallest); i++ {
		chips = append(chips, app.Span().Class("colour"+strconv.Itoa(run%5), widget.When(i >= points-fresh, "fresh")).DataSet("n", min(inRun, 12)))
		if inRun++; inRun == run {
			run, inRun = run+1, 0
		}
	}
	for range min(toCome, 12) {
		chips = append(chips, app.Span().Class("outline"))
	}
	return app.Span().Class("coins").Body(chips...)
}
