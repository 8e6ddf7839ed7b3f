package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Loader is the engine's side of window.cardTable, which web/globals.d.ts describes.
type Loader struct{}

// Opening returns the game that the loader began. The seed is "" if it began none.
func (Loader) Opening() (seed, moves string, elapsed time.Duration, rowDone bool) {
	opening := global("cardTable").Get("opening")
	if !opening.Truthy() {
		return "", "", 0, false
	}
	return opening.Get("seed").String(), opening.Get("moves").String(),
		time.Duration(opening.Get("elapsedMs").Float() * float64(time.Millisecond)), opening.Get("over").Truthy()
}

// KeptPress is the id of the button that was pressed before the engine ran, or "".
func (Loader) KeptPress() string { return global("cardTable").Get("press").String() }

// Language returns the language on screen, and its packed messages.
func (Loader) Language() (tag, messages string) {
	language := global("cardTable").Get("language")
	return language.Get("tag").String(), language.Get("messages").String()
}

// Speak has the loader fetch a language, or with "" the browser's own, and calls done once Language has it.
func (Loader) Speak(tag string, done func()) {
	await(global("cardTable").Call("speak", tag), func(app.Value, bool) { done() })
}

// PutFirst makes the element the first in the body, which is the one that go-app
// replaces. An extension may have put something of its own ahead.
func (e Element) PutFirst() {
	body := global("document").Get("body")
	node := e.node()
	if !body.Get("firstElementChild").Equal(node) {
		body.Call("prepend", node)
	}
}
