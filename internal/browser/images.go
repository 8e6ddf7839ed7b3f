package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Images keeps images loaded, so that showing one takes no time.
type Images map[string]app.Value

// Hold loads an image unless it is held already.
func (held Images) Hold(src string) {
	if held[src] == nil {
		held[src] = global("Image").New()
		held[src].Set("src", src)
	}
}

// OnImagesForgotten calls reload when the service worker takes over the page,
// after which Chromium no longer uses the images that were loaded without it.
func OnImagesForgotten(reload func()) {
	// Plain HTTP has no workers, and blocked storage forbids them.
	_ = try(func() {
		workers := global("Reflect").Call("get", global("navigator"), "serviceWorker")
		workers.Call("addEventListener", "controllerchange", app.FuncOf(func(app.Value, []app.Value) any {
			reload()
			return nil
		}))
	})
}
