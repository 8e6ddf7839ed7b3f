package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Stop is a place where the focus can be.
type Stop struct {
	Area
	node app.Value
}

// Stops lists the visible matches of a selector in the order of the page, and
// says which has the focus: -1 for none.
func Stops(selector string) (stops []Stop, focused int) {
	document := global("document")
	focused = -1
	for _, node := range list(document.Call("querySelectorAll", selector)) {
		laidOut := node.Call("getClientRects").Length() > 0
		if !laidOut || app.Window().Call("getComputedStyle", node).Get("visibility").String() != "visible" {
			continue
		}
		if node.Equal(document.Get("activeElement")) {
			focused = len(stops)
		}
		stops = append(stops, Stop{areaOf(node), node})
	}
	return stops, focused
}

// Focus gives the stop the focus, which also scrolls it into view.
func (s Stop) Focus() { s.node.Call("focus") }

// Is reports whether the stop is that element.
func (s Stop) Is(e Element) bool { return s.node.Equal(e.node()) }
