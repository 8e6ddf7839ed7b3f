package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Key is a key press, with what decides whose key it is.
type Key struct {
	Name     string // in lower case: "h", "arrowup", " "
	Repeat   bool
	Modified bool // Shift does not count where it is needed to type the key
	Typing   bool // focus is where letters already mean something
	InField  bool // or arrows do
	OnButton bool // or Space and Enter do
}

// KeyOf reads a keydown event.
func KeyOf(e app.Event) Key {
	is := func(property string) bool { return e.Get(property).Truthy() }
	focusIs := func(selector string) bool {
		target := e.Get("target")
		return target.Get("matches").Truthy() && target.Call("matches", selector).Bool()
	}
	name := strings.ToLower(e.Get("key").String())
	return Key{
		Name:     name,
		Repeat:   is("repeat"),
		Modified: is("ctrlKey") || is("altKey") || is("metaKey") || is("shiftKey") && name != "?",
		Typing:   focusIs("input[type=text], select, textarea"),
		InField:  focusIs("input, select, textarea"),
		OnButton: focusIs("button, a, summary"),
	}
}

// ByPointer reports whether a click came from a mouse or finger rather than a key.
func ByPointer(e app.Event) bool { return e.Get("detail").Truthy() }

// ClickPoint is where in the window a click was.
func ClickPoint(e app.Event) (x, y float64) {
	return e.Get("clientX").Float(), e.Get("clientY").Float()
}

// Within reports whether an event happened on or inside a match of a selector.
func Within(e app.Event, selector string) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

// OnItself reports whether an event happened on the listening element and not inside it.
func OnItself(ctx app.Context, e app.Event) bool { return e.Get("target").Equal(ctx.JSSrc()) }

// FieldValue is the value of the field that an event happened on.
func FieldValue(e app.Event) string { return e.Get("target").Get("value").String() }

// A Touch is where a finger went down or came up.
type Touch struct {
	X, Y    float64
	Fingers int // still on the screen
}

// TouchOf reads a touchstart or touchend event.
func TouchOf(e app.Event) Touch {
	touch := e.Get("changedTouches").Index(0)
	return Touch{touch.Get("clientX").Float(), touch.Get("clientY").Float(), e.Get("touches").Length()}
}
