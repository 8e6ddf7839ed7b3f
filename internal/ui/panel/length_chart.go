package panel

import (
	"fmt"
	"slices"

	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// fewestToChart is how many games a histogram needs before it has a shape.
const fewestToChart = 20

// chart is the record's histogram, or nil while it has too few games.
func (r Record) chart() app.UI {
	switch {
	case len(r.Lengths) < fewestToChart:
		return nil
	case r.Figures.Score:
		return lengthChart(r.Scores, words.Totals, words.NPoints)
	}
	return lengthChart(r.Lengths, words.GameLengths, r.NMoves)
}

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
			tall := max(1, count*height/tallest)
			outline = fmt.Appendf(outline, "M%d %dv-%dh%dV%dz", i*barWidth+1, height, tall, barWidth-2, height)
			longest := nMoves.With("n", (i+1)*perBar-1)
			summary = append(summary, words.LengthsBar.With("from", i*perBar, "moves", longest, "n", count))
		}
	}
	chart := app.Div().Class("histogram").Role("img").Aria("label", words.Sentences(summary...)).Body(
		widget.Drawing("plot", bars*barWidth, height, widget.Path(string(outline))),
		app.Span().Class("axis").Body(
			widget.Span("", words.Number(0)),
			widget.Span("", words.Number(bars/2*perBar)),
			widget.Span("", nMoves.With("n", bars*perBar)),
		),
	)
	return app.Div().Class("stack").Body(app.H3().Text(title.String()), chart)
}
