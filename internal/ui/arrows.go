package ui

import (
	"slices"

	"cardtable/internal/browser"
	"cardtable/internal/ui/panel"
)

// The arrows do the work of Tab, because a television's remote has only those and Enter.
// Left and Right visit every control in turn. Up and Down go a row at a time.

// stopSelector matches the controls that Tab visits, and whatever has the focus.
const stopSelector = ":is(button, a[href], summary, select, textarea, input:not([type=radio]:not(:checked)), :focus)" +
	":not(:disabled, [inert] *, details:not([open]) > :not(summary) *)"

const scrollStep = 80 // CSS pixels

// moveFocus follows an arrow. It reports false if it left the key to the browser.
func moveFocus(key browser.Key, inPanel bool) bool {
	step := key.Step()
	stops, from := findStops(inPanel)
	if from < 0 {
		return false
	}
	var to int
	switch {
	case !key.Vertical():
		to = (from + step + len(stops)) % len(stops)
	case key.InField:
		to = from + step // The field keeps Left and Right, so nothing else leads to its neighbour.
	default:
		to = nextRow(stops, from, step)
	}
	found := 0 <= to && to < len(stops)
	if inPanel && key.Vertical() && !key.InField {
		// A long panel scrolls until the next control is in view, so that the text before it can be read.
		inView := found && panel.BodyID.Area().Holds(stops[to].Middle())
		if !inView && panel.BodyID.Scroll(step*scrollStep) {
			return true
		}
	}
	if !found {
		return inPanel && step < 0 && panel.CloseID.Focus() // The title is no use to stop at.
	}
	stops[to].Focus()
	return true
}

// findStops lists the controls in reach, and says where among them the player is.
func findStops(inPanel bool) (stops []browser.Stop, from int) {
	if inPanel {
		stops, from = browser.Stops("#panel " + stopSelector)
		return stops, min(max(from, 0), len(stops)-1)
	}
	stops, from = browser.Stops(stopSelector)
	if from >= 0 {
		return stops, from
	}
	// With nothing focused, the player is at the cards.
	const stage browser.Element = "stage"
	stops, _ = browser.Stops(stopSelector + ", #stage")
	return stops, slices.IndexFunc(stops, func(s browser.Stop) bool { return s.Is(stage) })
}

// nextRow is the nearest stop of the row before or after, or an index out of range if there is no such row.
func nextRow(stops []browser.Stop, from, step int) int {
	inRow := func(i, other int) bool {
		return 0 <= i && i < len(stops) && stops[i].LevelWith(stops[other].Area)
	}
	first := from
	for inRow(first, from) {
		first += step
	}
	nearest := first
	for i := first; inRow(i, first); i += step {
		if stops[i].Across(stops[from].Area) < stops[nearest].Across(stops[from].Area) {
			nearest = i
		}
	}
	return nearest
}
