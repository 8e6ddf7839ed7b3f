package panel

import (
	"fmt"
	"slices"

	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// lengthChart is a histogram of how many moves games took, or how many points they made.
func lengthChart(lengths []int, title, nMoves words.Message) app.UI {
	const bars, barWidth, height = 12, 10, 40
	perBar := slices.Max(lengths)/bars + 1
	var counts [bars]int
	for _, length := range lengths {
		counts[length/perBar]++
	}
	tallest := slices.Max(counts[:])

	var outline []byte
	var summary []string
	for i, count := range counts {
		if count > 0 {
			outline = fmt.Appendf(outline, "M%d %dv-%dh%dV%dz", i*barWidth+1, height, max(1, count*height/tallest), barWidth-2, height)
			summary = append(summary, words.LengthsBar.With("from", i*perBar, "moves", nMoves.With("n", (i+1)*perBar-1), "n", count))
		}
	}
	return app.Div().Class("stack").Body(app.H3().Text(title.String()), app.Div().Class("histogram").Role("img").Aria("label", words.Sentences(summary...)).Body(
		widget.Drawing("plot", bars*barWidth, height, widget.Path(string(outline))),
		app.Span().Class("axis").Body(
			widget.Span("", words.Number(0)), widget.Span("", words.Number(bars/2*perBar)), widget.Span("", nMoves.With("n", bars*perBar))),
	))
}
