package browser

import "strings"

// Fragment is the address after its "#".
func Fragment() string { return strings.TrimPrefix(global("location").Get("hash").String(), "#") }

// SetFragment rewrites the address without adding to the history.
func SetFragment(fragment string) {
	if fragment == Fragment() {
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
func LinkTo(fragment string) string {
	address := global("location").Get("href").String()
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + "#" + fragment
}
