// This file joins the trimmed copy of go-app's package app. Each declaration
// replaces go-app's own of the same name. The underscore in the file's name
// keeps it out of package trim.

package app

import "context"

// What stays of go-app has fields of these types, but never looks inside them.
type (
	Page           any
	BrowserStorage any
	store          struct{}
)

func (*store) Close() {}

var newRoot func() Composer

// RouteWithRegexpFunc keeps a single route, for every address.
func RouteWithRegexpFunc(_ string, newComponent func() Composer) { newRoot = newComponent }

// RunWhenOnBrowser mounts the root component in place of the body's first
// element and runs it for ever. It adds no listeners to the window.
func RunWhenOnBrowser() {
	e := new(engine)
	e.init()
	window.setBody(e.Body)
	e.Mount(newRoot())
	e.start(context.Background())
}

func (e *engine) init() {
	e.Body = newClientBody(e)
	e.StaticResourceResolver = func(path string) string { return path }
	e.dispatches = make(chan Dispatch, dispatcherSize)
	e.componentUpdates = map[Composer]bool{}
	e.isFirstMount = true
}

// start draws as soon as the queue is empty, where go-app waits for a ticker.
// So a press changes the page within its own event, and an idle page sleeps.
func (e *engine) start(context.Context) {
	for next := range e.dispatches {
		// A dispatch with no function only renders a new component a second time, which costs 8 ms at start-up.
		if next.Function != nil {
			e.handleDispatch(next)
		}
		if len(e.dispatches) == 0 {
			e.handleFrame()
		}
	}
}
