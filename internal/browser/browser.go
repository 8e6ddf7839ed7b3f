// Package browser is the only code that calls JavaScript. It goes through
// go-app's Value rather than syscall/js, so that it also compiles on the host,
// where the first screen is prerendered.
package browser

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func global(name string) app.Value { return app.Window().Get(name) }

// try turns a JavaScript exception, which reaches Go as a panic, into an error.
func try(do func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	do()
	return nil
}

// property reads a global that may throw as soon as it is named, as blocked storage
// does. Go can catch an exception from a call, but not from reading a property.
func property(name string) app.Value { return global("Reflect").Call("get", app.Window(), name) }

// callbacks returns a success and a failure callback for JavaScript, which must call
// exactly one of them, once. That call releases both and passes its argument to done.
func callbacks(done func(result app.Value, ok bool)) (success, failure app.Func) {
	settle := func(ok bool) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any {
			success.Release()
			failure.Release()
			done(args[0], ok)
			return nil
		})
	}
	success, failure = settle(true), settle(false)
	return success, failure
}

// await calls done when a promise settles.
func await(promise app.Value, done func(result app.Value, ok bool)) {
	resolved, rejected := callbacks(done)
	promise.Call("then", resolved, rejected)
}

// awaitEvent sets two handler properties of an object, and calls done when either of them fires.
func awaitEvent(object app.Value, onSuccess, onFailure string, done func(ok bool)) {
	success, failure := callbacks(func(_ app.Value, ok bool) { done(ok) })
	object.Set(onSuccess, success)
	object.Set(onFailure, failure)
}

// Listen handles an event anywhere on the page, before its target does, for
// as long as the page lives.
func (Page) Listen(event string, handle func(app.Event)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	}), true)
}

// Expose defines a global function of one string.
func (Page) Expose(name string, call func(string)) {
	app.Window().Set(name, app.FuncOf(func(_ app.Value, args []app.Value) any {
		if len(args) > 0 && args[0].Type() == app.TypeString {
			call(args[0].String())
		}
		return nil
	}))
}

// StandInForGoAppLoader defines the one global of go-app's own loader that
// go-app cannot start without. It returns nothing, so go-app uses its defaults.
func StandInForGoAppLoader() { Page{}.Expose("goappGetenv", func(string) {}) }
