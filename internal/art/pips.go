package art

import "strings"

type point struct{ x, y float64 }

const (
	leftColumn, middleColumn, rightColumn = 88, 125, 162
	topRow, secondRow, middleRow          = 54, 135, 175
	thirdRow, bottomRow                   = 215, 296
)

func pair(y float64) []point   { return []point{{leftColumn, y}, {rightColumn, y}} }
func single(y float64) []point { return []point{{middleColumn, y}} }

// pipLayouts holds the traditional arrangement for each value, row by row.
// The fewer the pips, the larger they can be.
var pipLayouts = [...]struct {
	size float64
	rows [][]point
}{
	1:  {120, [][]point{single(middleRow)}},
	2:  {68, [][]point{single(68), single(282)}},
	3:  {68, [][]point{single(68), single(middleRow), single(282)}},
	4:  {50, [][]point{pair(topRow), pair(bottomRow)}},
	5:  {50, [][]point{pair(topRow), single(middleRow), pair(bottomRow)}},
	6:  {50, [][]point{pair(topRow), pair(middleRow), pair(bottomRow)}},
	7:  {50, [][]point{pair(topRow), single(115), pair(middleRow), pair(bottomRow)}},
	8:  {50, [][]point{pair(topRow), single(115), pair(middleRow), single(235), pair(bottomRow)}},
	9:  {43, [][]point{pair(topRow), pair(secondRow), single(middleRow), pair(thirdRow), pair(bottomRow)}},
	10: {43, [][]point{pair(topRow), single(94), pair(secondRow), pair(thirdRow), single(256), pair(bottomRow)}},
}

// pips is the middle of a card from ace to ten. Those in the lower half are
// upside down.
func pips(val int) string {
	var drawn strings.Builder
	layout := pipLayouts[val]
	for _, row := range layout.rows {
		for _, p := range row {
			size := layout.size
			if p.y > middleRow {
				size = -size
			}
			drawn.WriteString(pip(p.x, p.y, size, ""))
		}
	}
	return drawn.String()
}
