package browser

import "strings"

// Address is the tab's address bar and its history.
type Address struct{}

// Fragment is the address after its "#".
func (Address) Fragment() string {
	return strings.TrimPrefix(global("location").Get("hash").String(), "#")
}

// SetFragment rewrites the address without adding to the history.
func (a Address) SetFragment(fragment string) {
	if fragment == a.Fragment() {
		return
	}
	address, _, _ := strings.Cut(global("location").Get("href").String(), "#")
	if fragment != "" {
		address += "#" + fragment
	}
	// Safari throws when this is called very often. A stale address does no harm.
	_ = try(func() { global("history").Call("replaceState", nil, "", address) })
}

// LinkTo is this page's address with the given fragment, and without the
// tracking query that it may have arrived with.
func (Address) LinkTo(fragment string) string {
	address := global("location").Get("href").String()
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + "#" + fragment
}

// AddBackStep adds an entry to the history, so that Back returns to the address as it is now.
func (Address) AddBackStep() {
	_ = try(func() { global("history").Call("pushState", nil, "") }) // as in SetFragment
}

const noteKey = "cardtable:note"

// SetNote keeps some text for this tab alone. The history's own state would do,
// but browsers stop taking that when a slider changes it too often.
func (Address) SetNote(note string) {
	_ = try(func() { property("sessionStorage").Call("setItem", noteKey, note) }) // a reload is only less exact without it
}

// Note is what SetNote kept, if the page was reloaded or gone back to.
func (Address) Note() (note string) {
	_ = try(func() {
		visit := global("performance").Call("getEntriesByType", "navigation").Index(0)
		if kept := property("sessionStorage").Call("getItem", noteKey); kept.Truthy() && visit.Get("type").String() != "navigate" {
			note = kept.String()
		}
	})
	return note
}
