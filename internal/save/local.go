package save

import (
	"slices"
	"strconv"
	"strings"
)

// Every key of every release starts with KeyPrefix, and this format's with OwnPrefix.
const (
	KeyPrefix = "cardtable:"
	OwnPrefix = KeyPrefix + "v3:"
	// LookKey is the page's hint of the game, theme and language to draw before the engine starts.
	LookKey = KeyPrefix + "look"
)

// A local is a Storage that does not fail: what it cannot write, it remembers
// and tries again. Its names leave out the prefix, and a missing one reads as "".
//
// Each value starts with the number of times that everything has been erased.
// A tab that writes just before it hears of an erasure gives the old number,
// and so cannot bring anything back.
type local struct {
	storage  Storage
	prefix   string // of its keys
	notices  *notices
	erasures int      // as this tab last heard
	pending  []change // still to be written, in this order
	// batch has the stored values that the current Store.Batch has seen. Outside one, it is nil.
	batch map[string]string
}

// A change sets a name, or removes it if the value is "".
type change struct {
	name, value string
	was         string // what it replaces
}

// stored is the value in the storage, whatever is pending.
func (l *local) stored(name string) string {
	value, seen := l.batch[name]
	if !seen {
		value = l.read(name)
		l.remember(name, value)
	}
	return value
}

func (l *local) remember(name, value string) {
	if l.batch != nil {
		l.batch[name] = value
	}
}

func (l *local) read(name string) string {
	text, _, _ := l.storage.Get(l.prefix + name) // If storage is blocked, the next write reports it.
	stamp, value, _ := strings.Cut(text, "\n")
	erasures, err := strconv.Atoi(stamp)
	if err != nil {
		return text
	}
	if erasures < l.erasures {
		_ = l.write(name, "") // If it cannot be removed, it still reads as missing.
		return ""
	}
	return value
}

func (l *local) write(name, value string) (err error) {
	if value == "" {
		err = l.storage.Remove(l.prefix + name)
	} else {
		err = l.storage.Set(l.prefix+name, strconv.Itoa(l.erasures)+"\n"+value)
	}
	if err == nil {
		l.remember(name, value)
	}
	return err
}

func (l *local) get(name string) string {
	for _, c := range l.pending {
		if c.name == name {
			return c.value
		}
	}
	return l.stored(name)
}

// names lists the names that start with prefix, in order. Some may read as "".
func (l *local) names(prefix string) (names []string) {
	keys, _ := l.storage.Keys() // If storage is blocked, the next write reports it.
	for _, c := range l.pending {
		keys = append(keys, l.prefix+c.name)
	}
	for _, key := range keys {
		if strings.HasPrefix(key, l.prefix+prefix) {
			names = append(names, strings.TrimPrefix(key, l.prefix))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// set writes a name, or removes it if the value is "". Writes reach the storage
// in order, so one that replaces a game never overtakes the one that keeps it.
func (l *local) set(name, value string) {
	if l.get(name) == value {
		return
	}
	l.pending = slices.DeleteFunc(l.pending, func(c change) bool { return c.name == name })
	l.pending = append(l.pending, change{name: name, value: value, was: l.stored(name)})
	written := l.flush()
	l.notices.fault(CannotSave, !written)
}

// flush writes what is pending, and reports whether it all went.
func (l *local) flush() bool {
	for len(l.pending) > 0 {
		next := l.pending[0]
		// If another tab has written the name meanwhile, its value stays.
		if l.stored(next.name) == next.was {
			if err := l.write(next.name, next.value); err != nil {
				return false
			}
		}
		l.pending = l.pending[1:]
	}
	return true
}
