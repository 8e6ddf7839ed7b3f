package ui

import (
	"fmt"
	"slices"
	"strconv"

	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// leadChart plots War's lead after each flip. The top edge is player 1 holding
// every card, or as near to it as the game has come.
func (a *App) leadChart() app.UI {
	const fewestPoints, mostPoints = 24, 120
	t := a.table
	// Not yet the flip that is still turning.
	leads, first, second := t.War.Leads[:t.War.Tally.Flips+1], t.Name(0), t.Name(1)
	best, worst := int(slices.Max(leads)), -int(slices.Min(leads))
	reach := max(t.Game.War.Cards()/4, best, worst) + 1

	points := min(len(leads), mostPoints)
	line := []byte("M0 " + strconv.Itoa(reach) + "L")
	for x := range points {
		lead := leads[x*(len(leads)-1)/max(points-1, 1)]
		line = strconv.AppendInt(append(line, ' '), int64(x), 10)
		line = strconv.AppendInt(append(line, ' '), int64(reach-int(lead)), 10)
	}
	width, level := max(points-1, fewestPoints), strconv.Itoa(reach)

	summary := "Lead after " + table.Count(len(leads)-1, "flip") + ". Biggest for " +
		first + ": " + strconv.Itoa(best) + ". Biggest for " + second + ": " + strconv.Itoa(worst) + "."
	return app.Div().Class("lead").Role("img").Aria("label", summary).Body(
		drawing("plot", width, 2*reach,
			svg("path").Attr("d", string(line)+"V"+level+"z"),
			svg("path").Attr("d", "M0 "+level+"H"+strconv.Itoa(width)),
			svg("path").Attr("d", string(line)),
		),
		app.Span().Class("caption").Body(&changingText{Text: leadCaption(int(leads[len(leads)-1]), first, second)}),
	)
}

func leadCaption(lead int, first, second string) string {
	switch {
	case lead > 0:
		return "+" + strconv.Itoa(lead) + " " + first
	case lead < 0:
		return "+" + strconv.Itoa(-lead) + " " + second
	default:
		return "Level"
	}
}

// lengthChart is a histogram of how many moves games took.
func lengthChart(lengths []int, move string) app.UI {
	const bars, barWidth, height = 12, 10, 40
	perBar := slices.Max(lengths)/bars + 1
	var counts [bars]int
	for _, length := range lengths {
		counts[length/perBar]++
	}
	tallest := slices.Max(counts[:])

	var outline []byte
	summary := []byte("Game lengths.")
	for i, count := range counts {
		if count > 0 {
			outline = fmt.Appendf(outline, "M%d %dv-%dh%dV%dz", i*barWidth+1, height, max(1, count*height/tallest), barWidth-2, height)
			summary = fmt.Appendf(summary, " %d to %s: %s.", i*perBar, table.Count((i+1)*perBar-1, move), table.Count(count, "game"))
		}
	}
	return app.Div().Class("histogram").Role("img").Aria("label", string(summary)).Body(
		drawing("plot", bars*barWidth, height, svg("path").Attr("d", string(outline))),
		app.Span().Class("axis").Body(span("", "0"), span("", strconv.Itoa(bars/2*perBar)), span("", table.Count(bars*perBar, move))),
	)
}
