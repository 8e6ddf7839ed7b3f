package uitest

import (
	"maps"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// An Object stands in for a JavaScript object. Its values are strings, booleans,
// ints, Objects, lists of Objects, and methods of the type func(...any) any.
type Object map[string]any

// An Event stands in for a DOM event.
type Event struct {
	Fields       Object // such as "key"
	TargetFields Object // such as "value"
	Target       *Element
	// Prevented is set when a handler calls preventDefault.
	Prevented bool

	onTarget bool // the handler being called is the target's own
}

// Value is the event as a handler gets it.
func (e *Event) Value() app.Event {
	target := Object{"isListener": e.onTarget}
	maps.Copy(target, e.TargetFields)
	if e.Target != nil {
		target["matches"] = func(args ...any) any { return e.Target.Matches(args[0].(string)) }
	}
	event := Object{"target": target}
	maps.Copy(event, e.Fields)
	event["preventDefault"] = func(...any) any {
		e.Prevented = true
		return nil
	}
	return app.Event{Value: wrap(event)}
}

// A value is the part of app.Value that handlers use to read an event.
type value struct {
	app.Value
	held any
}

func wrap(held any) app.Value { return value{app.Null(), held} }

func as[T any](v value) T {
	held, _ := v.held.(T)
	return held
}

func (v value) Get(name string) app.Value { return wrap(as[Object](v)[name]) }
func (v value) Index(i int) app.Value     { return wrap(as[[]Object](v)[i]) }
func (v value) Length() int               { return len(as[[]Object](v)) }
func (v value) String() string            { return as[string](v) }
func (v value) Bool() bool                { return as[bool](v) }
func (v value) Int() int                  { return as[int](v) }
func (v value) Float() float64            { return float64(as[int](v)) }

// Equal serves the one comparison that handlers make: of an event's target with their own element.
func (v value) Equal(app.Value) bool { return v.Get("isListener").Bool() }

func (v value) Truthy() bool {
	switch held := v.held.(type) {
	case nil:
		return false
	case bool:
		return held
	case int:
		return held != 0
	case string:
		return held != ""
	}
	return true
}

func (v value) Call(method string, args ...any) app.Value {
	return wrap(as[Object](v)[method].(func(...any) any)(args...))
}
