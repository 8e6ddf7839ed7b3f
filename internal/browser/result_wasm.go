package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// result makes a value fit to return to JavaScript. go-app has the means only in the browser.
func result(v app.Value) any { return app.JSValue(v) }
