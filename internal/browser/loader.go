package browser

import "time"

// LanguageEvent is sent to the page when what Loader.Language returns may have changed.
const LanguageEvent = "cardtable:language"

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

// Muted reports whether the sound was turned off before the engine ran.
func (Loader) Muted() bool { return global("cardTable").Get("muted").Truthy() }

// Language returns the locale of the language that the loader has ready, and the name of one that is late, or "".
func (Loader) Language() (locale, late string) {
	loader := global("cardTable")
	return loader.Get("language").Get("locale").String(), loader.Get("lateLanguage").String()
}

// Messages returns the packed messages of the language that is ready.
func (Loader) Messages() string { return global("cardTable").Get("language").Get("messages").String() }

// Speak has the loader fetch a language, or with "" the browser's own.
// The page gets a LanguageEvent when there is news.
func (Loader) Speak(tag string) { global("cardTable").Call("speak", tag) }

// RetryLanguage has the loader ask again for a language that is late.
func (Loader) RetryLanguage() { global("cardTable").Call("retryLanguage") }
