package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func bytesToJS(data []byte) app.Value {
	array := global("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

// SaveFile gives the player a JSON file. An installed app has no downloads
// bar, so there it goes through the share sheet, if that takes it.
func SaveFile(name string, data []byte) {
	file := global("File").New(global("Array").Call("of", bytesToJS(data)), name, map[string]any{"type": "application/json"})
	navigator, sharing := global("navigator"), global("Object").New()
	sharing.Set("files", global("Array").Call("of", file))
	installed := matches("(display-mode: standalone)") || navigator.Get("standalone").Truthy()
	if installed && navigator.Get("canShare").Truthy() && navigator.Call("canShare", sharing).Truthy() {
		share(sharing, func() { download(name, file) })
	} else {
		download(name, file)
	}
}

func download(name string, file app.Value) {
	address := global("URL").Call("createObjectURL", file).String()
	link := global("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// Nothing says when the browser has finished reading it.
	After(time.Minute, func() { global("URL").Call("revokeObjectURL", address) })
}

// ReadChosenFile reads the file just chosen in an input, and clears the input so
// that the same file can be chosen again. A file over the limit gives its size alone.
func ReadChosenFile(e app.Event, limit int, done func(text string, size int, ok bool)) {
	input := e.Get("target")
	if input.Get("files").Length() == 0 {
		return
	}
	file, reader := input.Get("files").Index(0), global("FileReader").New()
	size := file.Get("size").Int()
	if input.Set("value", ""); size > limit {
		done("", size, true)
		return
	}
	either(reader, "onload", "onerror", func(ok bool) { done(reader.Get("result").String(), size, ok) })
	reader.Call("readAsText", file)
}
