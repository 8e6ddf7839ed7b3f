// Package uitest mounts components without a browser, so that tests can read
// what they draw and press their controls.
package uitest

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Page is a mounted component.
type Page struct {
	t      *testing.T
	root   app.Composer
	engine app.ClientDispatcher
}

// Mount mounts a component with go-app's own tester.
func Mount(t *testing.T, root app.Composer) *Page {
	p := &Page{t, root, app.NewClientTester(root)}
	t.Cleanup(p.engine.Close)
	return p
}

// Update gives the component new fields, as its parent's render would.
func (p *Page) Update(with app.Composer) {
	p.engine.Mount(with)
	p.engine.Consume()
}

// An Element is what the page holds of one HTML element.
type Element struct {
	Attrs    map[string]string
	Text     string // of it and all inside it
	handlers reflect.Value
}

// All finds the elements with a "#id" or a ".class".
func (p *Page) All(selector string) (found []Element) {
	walk(reflect.ValueOf(p.root), func(e Element) {
		if "#"+e.Attrs["id"] == selector || selector[0] == '.' && slices.Contains(strings.Fields(e.Attrs["class"]), selector[1:]) {
			found = append(found, e)
		}
	})
	return found
}

// One finds the only element with a "#id" or a ".class".
func (p *Page) One(selector string) Element {
	p.t.Helper()
	found := p.All(selector)
	if len(found) != 1 {
		p.t.Fatalf("%d elements match %s", len(found), selector)
	}
	return found[0]
}

// Fire calls an element's handler for an event, and renders again.
func (p *Page) Fire(selector, event string) {
	p.t.Helper()
	handlers := p.One(selector).handlers
	visible := reflect.NewAt(handlers.Type(), unsafe.Pointer(handlers.UnsafeAddr())).Elem()
	handler := reflect.New(handlers.Type().Elem()).Elem()
	handler.Set(visible.MapIndex(reflect.ValueOf(event)))
	call := *(*app.EventHandler)(unsafe.Pointer(handler.FieldByName("goHandler").UnsafeAddr()))
	call(p.engine.Context(), app.Event{Value: app.Window()})
	p.root.Update()
	p.engine.Consume()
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

// walk visits every element under a node, and returns the node's text. go-app
// offers no way to read a tree, so this reads its private fields.
func walk(node reflect.Value, visit func(Element)) string {
	for node.Kind() != reflect.Struct {
		node = node.Elem()
	}
	if component := node.FieldByName("Compo"); component.IsValid() {
		return walk(component.FieldByName("root"), visit)
	}
	if node.Type().Name() == "text" {
		return node.FieldByName("value").String()
	}
	e := Element{Attrs: map[string]string{}, handlers: node.FieldByName("eventHandlers")}
	for name, value := range node.FieldByName("attributes").Seq2() {
		e.Attrs[name.String()] = value.String()
	}
	for _, child := range node.FieldByName("children").Seq2() {
		e.Text += walk(child, visit)
	}
	visit(e)
	return e.Text
}
