// Package uitest mounts components without a browser, so that tests can read
// what they draw and press their controls.
package uitest

import (
	"reflect"
	"testing"

	"github.com/andybalholm/cascadia"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Page is a mounted component.
type Page struct {
	t      testing.TB
	root   app.Composer
	engine app.ClientDispatcher
	tree   *tree // nil if the page may have changed since it was read
}

// Mount mounts a component with go-app's own tester.
func Mount(t testing.TB, root app.Composer) *Page {
	p := &Page{t: t, root: root, engine: app.NewClientTester(root)}
	t.Cleanup(p.engine.Close)
	p.Flush()
	return p
}

// Update gives the component new fields, as its parent's render would.
func (p *Page) Update(with app.Composer) {
	p.engine.Mount(with)
	p.Flush()
}

// Flush lets go-app do all that has been asked of it. It renders nothing by
// itself, so a change that is never drawn stays off the page.
func (p *Page) Flush() {
	for queued(p.engine) > 0 {
		p.engine.Consume()
		p.tree = nil
	}
}

// All finds the elements that match a CSS selector.
func (p *Page) All(selector string) (found []Element) {
	if p.tree == nil {
		p.tree = readTree(p.root)
	}
	for _, node := range cascadia.MustCompile(selector).MatchAll(p.tree.root) {
		found = append(found, p.tree.element(node))
	}
	return found
}

// One finds the only element that matches a CSS selector.
func (p *Page) One(selector string) Element {
	p.t.Helper()
	found := p.All(selector)
	if len(found) != 1 {
		p.t.Fatalf("%d elements match %s", len(found), selector)
	}
	return found[0]
}

// Send passes an event to an element and then to those around it, as a browser
// does. It reports whether any of them was listening.
func (p *Page) Send(target Element, name string, event *Event) (heard bool) {
	event.Target = &target
	for node := target.node; node != nil; node = node.Parent {
		source := target.tree.sources[node]
		handler := handlerOf(source, name)
		if handler == nil {
			continue
		}
		heard = true
		event.onTarget = node == target.node
		p.engine.Emit(source, func() { handler(p.engine.Context(), event.Value()) })
		p.Flush()
	}
	return heard
}

// Fire sends an event to the only match of a selector, which must be listening.
func (p *Page) Fire(selector, name string) {
	p.t.Helper()
	if !p.Send(p.One(selector), name, &Event{}) {
		p.t.Fatalf("%s does not listen for %s", selector, name)
	}
}

// Click fires a click.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Fire(selector, "click")
}

// Expect fails the test if got is not want.
func (p *Page) Expect(what string, got, want any) {
	p.t.Helper()
	if !reflect.DeepEqual(got, want) {
		p.t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

// Redraw renders the component again, with nothing changed.
func (p *Page) Redraw() {
	p.root.Update()
	p.Flush()
}
