// Package version1 reads what format version 1 left in localStorage, and hands it
// to the store. It writes nothing, and removes its keys only when told to.
package version1

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"cardtable/internal/save"
)

const (
	header        = "v1\n"
	settingsKey   = save.KeyPrefix + "settings"
	slotPrefix    = save.KeyPrefix + "slot:"
	historyPrefix = save.KeyPrefix + "history:"
	retiredPrefix = historyPrefix + "retired:"
	asidePrefix   = save.KeyPrefix + "aside:"
)

// Migrate has the store adopt whatever version 1 has left. It runs at every
// start, since a tab of the old release may still be writing.
func Migrate(storage save.Storage, store *save.Store) {
	r := &reader{storage: storage, store: store, values: map[string]string{}}
	keys, _ := storage.Keys() // the store reports a blocked storage
	slices.Sort(keys)
	for _, key := range keys {
		if strings.HasPrefix(key, save.KeyPrefix) && !strings.HasPrefix(key, save.OwnPrefix) && key != save.LookKey {
			r.read(key)
		}
	}
	if len(r.values) > 0 {
		r.Past, r.RemovePast, r.RemoveRest = r.past, func() { r.remove(historyPrefix) }, func() { r.remove("") }
	}
	store.Adopt(r.Older)
}

type reader struct {
	save.Older
	storage save.Storage
	store   *save.Store
	values  map[string]string // of the keys to remove
	archive save.Archive
}

func (r *reader) read(key string) {
	value, _, _ := r.storage.Get(key)
	body, whole := strings.CutPrefix(value, header)
	switch {
	case isNewer(value), isNewer(strings.Replace(key[len(save.KeyPrefix):], ":", "\n", 1)):
		r.store.Tell(save.Newer)
		r.Foreign = append(r.Foreign, save.Aside{Key: key, Value: value})
		return
	case key == settingsKey:
		chosen, known := parseSettings(body)
		r.Chosen, whole = &chosen, whole && known
	case strings.HasPrefix(key, slotPrefix):
		g, err := parseGame(body)
		if whole = whole && err == nil; whole {
			r.Slots = append(r.Slots, g)
		}
	case strings.HasPrefix(key, asidePrefix):
		if from, kept, _ := strings.Cut(body, "\n"); whole {
			r.archive.SetAside = append(r.archive.SetAside, save.Aside{Key: from, Value: kept})
		}
	case strings.HasPrefix(key, historyPrefix):
		whole = true // as far as is known before past reads it
	default:
		r.Foreign = append(r.Foreign, save.Aside{Key: key, Value: value})
		return
	}
	if r.values[key] = value; !whole {
		r.setAside(key)
	}
}

// isNewer reports whether a text's first line names a version after 1.
func isNewer(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	number, versioned := strings.CutPrefix(first, "v")
	n, err := strconv.Atoi(number)
	return versioned && err == nil && n > 1
}

func (r *reader) setAside(key string) {
	r.store.Tell(save.Damaged)
	r.archive.SetAside = append(r.archive.SetAside, save.Aside{Key: key, Value: r.values[key]})
}

// past reads the pages of the history. A damaged one keeps the games that still replay.
func (r *reader) past() save.Archive {
	for _, key := range slices.Sorted(maps.Keys(r.values)) {
		if !strings.HasPrefix(key, historyPrefix) {
			continue
		}
		body, whole := strings.CutPrefix(r.values[key], header)
		for line := range strings.SplitSeq(body, "\n") {
			if strings.HasPrefix(key, retiredPrefix) {
				games, err := save.ParseRetired(line)
				r.archive.Games, whole = append(r.archive.Games, games...), whole && err == nil
			} else if g, err := parseGame(line); err == nil {
				r.archive.Games = append(r.archive.Games, g)
			} else {
				whole = false
			}
		}
		if !whole {
			r.setAside(key)
		}
	}
	return r.archive
}

// remove leaves a key that an old tab has written since, for the next start.
func (r *reader) remove(prefix string) {
	for key, read := range r.values {
		if value, _, _ := r.storage.Get(key); value == read && strings.HasPrefix(key, prefix) {
			_ = r.storage.Remove(key) // if it stays, it is merged again
		}
	}
}
