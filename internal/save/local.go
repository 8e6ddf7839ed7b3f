package save

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Every key of every release starts with KeyPrefix, and this format's with OwnPrefix.
const (
	KeyPrefix = "cardtable:"
	OwnPrefix = KeyPrefix + "v2:"
	// LookKey is the page's own note of the theme, which follows from the settings.
	LookKey = KeyPrefix + "look"

	erasuresKey = OwnPrefix + "erasures"
)

// A local is a Storage that does not fail: what it cannot write, it remembers
// and tries again. Its names leave out OwnPrefix, and a missing one reads as "".
//
// Each value starts with the number of times that everything has been erased.
// A tab that writes just before it hears of an erasure gives the old number,
// and so cannot bring anything back.
type local struct {
	storage  Storage
	notices  *notices
	erasures int      // as of the last Sync
	pending  []change // still to be written, in this order
}

// A change sets a name, or removes it if the value is "".
type change struct {
	name, value string
	was         string // what it replaces
}

func (l *local) readErasures() int {
	text, _, _ := l.storage.Get(erasuresKey) // none, if it cannot be read
	count, _ := strconv.Atoi(text)
	return count
}

func (l *local) stored(name string) string {
	text, _, _ := l.storage.Get(OwnPrefix + name) // a fault is reported by the next write
	stamp, value, _ := strings.Cut(text, "\n")
	switch erasures, err := strconv.Atoi(stamp); {
	case err != nil:
		return text
	case erasures < l.erasures:
		_ = l.write(name, "") // it reads as missing either way
		return ""
	}
	return value
}

func (l *local) write(name, value string) error {
	if value == "" {
		return l.storage.Remove(OwnPrefix + name)
	}
	return l.storage.Set(OwnPrefix+name, strconv.Itoa(l.erasures)+"\n"+value)
}

func (l *local) pendingAt(name string) int {
	return slices.IndexFunc(l.pending, func(c change) bool { return c.name == name })
}

func (l *local) get(name string) string {
	if i := l.pendingAt(name); i >= 0 {
		return l.pending[i].value
	}
	return l.stored(name)
}

// names lists the names that start with prefix, in order. Some may read as "".
func (l *local) names(prefix string) (names []string) {
	keys, _ := l.storage.Keys() // as in stored
	for _, c := range l.pending {
		keys = append(keys, OwnPrefix+c.name)
	}
	for _, key := range keys {
		if strings.HasPrefix(key, OwnPrefix+prefix) {
			names = append(names, key[len(OwnPrefix):])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// set writes a name, or removes it if the value is "". Writes reach the storage
// in order, so one that replaces a game never overtakes the one that keeps it.
func (l *local) set(name, value string) {
	c, i := change{name: name, value: value, was: l.stored(name)}, l.pendingAt(name)
	switch {
	case i < 0 && value == c.was, i >= 0 && value == l.pending[i].value:
		return
	case i < 0 && len(l.pending) == 0 && l.write(name, value) == nil:
		return
	case i >= 0:
		l.pending = slices.Delete(l.pending, i, i+1)
	}
	l.pending = append(l.pending, c)
	l.notices.fault(CannotSave, !l.flush())
}

// flush writes what is pending, and reports whether it all went.
func (l *local) flush() bool {
	for ; len(l.pending) > 0; l.pending = l.pending[1:] {
		// If another tab has written the name meanwhile, its value stays.
		if c := l.pending[0]; l.stored(c.name) == c.was && l.write(c.name, c.value) != nil {
			return false
		}
	}
	return true
}

// erase removes every key of ours, whichever release wrote it.
func (l *local) erase() error {
	l.pending = nil
	l.erasures = l.readErasures() + 1
	keys, err := l.storage.Keys()
	for _, key := range keys {
		if strings.HasPrefix(key, KeyPrefix) && key != erasuresKey {
			err = errors.Join(err, l.storage.Remove(key))
		}
	}
	_ = l.storage.Set(erasuresKey, strconv.Itoa(l.erasures)) // with no room for this, there is none to write back in
	return err
}
