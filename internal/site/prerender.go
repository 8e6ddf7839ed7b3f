package site

import (
	"html"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// booleanAttributes are those that go-app turns on or off in the browser,
// where it sets any other to its text.
var booleanAttributes = strings.Fields(`async autofocus autoplay checked default defer disabled
	hidden ismap loop multiple muted open readonly required reversed selected`)

// Prerender returns the HTML that parses to the DOM which go-app would mount.
//
// go-app's own printer cannot be mended after the fact: it prints "true" and
// "" alike, and its added newlines look like text. So this reads the tree's
// private fields, which is safe because the module's version is fixed.
func Prerender(root app.UI) string {
	app.PrintHTML(io.Discard, root) // Renders each component into its root field.
	var out strings.Builder
	writeNode(&out, reflect.ValueOf(root))
	return out.String()
}

func writeNode(out *strings.Builder, node reflect.Value) {
	for node.Kind() != reflect.Struct {
		node = node.Elem()
	}
	component := node.FieldByName("Compo")
	if component.IsValid() {
		writeNode(out, component.FieldByName("root"))
		return
	}
	switch node.Type().Name() {
	case "text":
		out.WriteString(html.EscapeString(node.FieldByName("value").String()))
	case "raw":
		out.WriteString(node.FieldByName("value").String())
	default:
		writeElement(out, node)
	}
}

func writeElement(out *strings.Builder, element reflect.Value) {
	tag := element.FieldByName("tag").String()
	out.WriteString("<" + tag)

	attributes := map[string]string{}
	for name, value := range element.FieldByName("attributes").Seq2() {
		attributes[name.String()] = value.String()
	}
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		value := attributes[name]
		switch {
		case !slices.Contains(booleanAttributes, name):
			out.WriteString(" " + name + `="` + html.EscapeString(value) + `"`)
		case value == "true":
			out.WriteString(" " + name)
		}
	}

	if element.FieldByName("isSelfClosing").Bool() {
		out.WriteString("/>") // Inside SVG the slash is what closes it.
		return
	}
	out.WriteString(">")
	for _, child := range element.FieldByName("children").Seq2() {
		writeNode(out, child)
	}
	out.WriteString("</" + tag + ">")
}
