package warview

import (
	"slices"
	"strconv"

	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// LeadChart plots the lead after each flip. The top edge is player 1 holding
// every card, or as near to it as the game has come.
type LeadChart struct {
	app.Compo
	Leads   []int8
	Players [2]words.Player
	Cards   int // in the whole deck
}

// Render draws the chart, with each name beside the half in which that player leads.
func (c *LeadChart) Render() app.UI {
	const fewestToShow, fewestPoints, mostPoints = 4, 24, 120
	best, worst := int(slices.Max(c.Leads)), -int(slices.Min(c.Leads))
	reach := max(c.Cards/4, best, worst) + 1

	points := min(len(c.Leads), mostPoints)
	line := []byte("M0 " + strconv.Itoa(reach) + "L")
	for x := range points {
		lead := c.Leads[x*(len(c.Leads)-1)/max(points-1, 1)]
		line = strconv.AppendInt(append(line, ' '), int64(x), 10)
		line = strconv.AppendInt(append(line, ' '), int64(reach-int(lead)), 10)
	}
	width := max(points-1, fewestPoints)
	level := strconv.Itoa(reach)

	summary := msgLeadSummary.With(
		"n", len(c.Leads)-1, "first", c.Players[0], "best", best, "second", c.Players[1], "worst", worst)
	empty := widget.When(len(c.Leads) <= fewestToShow, "empty")
	return app.Div().Class("lead", empty).Role("img").Aria("label", summary).Body(
		widget.Drawing("plot", width, 2*reach,
			widget.Path(string(line)+"V"+level+"z"),
			widget.Path("M0 "+level+"H"+strconv.Itoa(width)),
			widget.Path(string(line)),
		),
		widget.Name(c.Players[0].String()),
		widget.Name(c.Players[1].String()),
	)
}
