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

// Download saves a JSON file to the player's device.
func Download(name string, data []byte) {
	blob := global("Blob").New(global("Array").Call("of", bytesToJS(data)), map[string]any{"type": "application/json"})
	address := global("URL").Call("createObjectURL", blob).String()
	link := global("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// Nothing says when the browser has finished reading it.
	After(time.Minute, func() { global("URL").Call("revokeObjectURL", address) })
}

// ReadChosenFile reads at most limit bytes of the file just chosen in an
// input, and clears the input so that the same file can be chosen again. The
// data is nil if the file cannot be read.
func ReadChosenFile(e app.Event, limit int, done func(data []byte)) {
	input := e.Get("target")
	if input.Get("files").Length() == 0 {
		return
	}
	await(input.Get("files").Index(0).Call("slice", 0, limit).Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		input.Set("value", "")
		var data []byte
		if ok {
			data = make([]byte, buffer.Get("byteLength").Int())
			app.CopyBytesToGo(data, global("Uint8Array").New(buffer))
		}
		done(data)
	})
}
