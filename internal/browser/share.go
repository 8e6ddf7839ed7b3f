package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Sharing passes text and files between the game and the rest of the device.
type Sharing struct{}

// Share offers some text and a link through the share sheet. Where there is no
// sheet, or it fails, it tries the clipboard and calls fallback.
func (Sharing) Share(text, link string, fallback func(copied bool)) {
	navigator := global("navigator")
	if !navigator.Get("share").Truthy() {
		copyText(text+"\n"+link, fallback)
		return
	}
	share(map[string]any{"text": text, "url": link}, func() { copyText(text+"\n"+link, fallback) })
}

func share(data any, failed func()) {
	await(global("navigator").Call("share", data), func(failure app.Value, ok bool) {
		// AbortError is the player closing the sheet.
		if !ok && (!failure.Truthy() || failure.Get("name").String() != "AbortError") {
			failed()
		}
	})
}

func copyText(text string, done func(copied bool)) {
	clipboard := global("navigator").Get("clipboard")
	if !clipboard.Truthy() { // plain HTTP has none
		done(false)
		return
	}
	await(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { done(ok) })
}
