//go:build !wasm

package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

func result(v app.Value) any { return v }
