// Package e2e tests the built site in a real browser. Its ordinary files are
// the harness, and a test reads like this:
//
//	page := Open(t, "#seed=grandma", Viewport(390, 844), ReducedMotion)
//	page.Click("#higher")
//	page.WaitFor(`document.querySelector("#table").dataset.moves === "1"`)
//
// Each test gets a browser profile of its own, and fails on any console error,
// uncaught exception or breach of the Content-Security-Policy that it has not
// allowed. A harness call that goes wrong ends the test.
//
// This package is for what only a browser knows: layout, focus, touch, real
// storage, the worker and loading. What a control does is tested without one.
package e2e
