package save

import (
	"slices"
	"strings"

	"cardtable/internal/replay"
)

// LookKey is the page's own note of the theme, which follows from the settings.
const LookKey = keyPrefix + "look"

// Export returns everything as a backup file, even what could not be saved.
func (s *Store) Export() []byte {
	b := backup{Format: backupFormat, Version: version, Settings: s.Settings()}
	for _, e := range s.slots("") {
		if e.Result == replay.Unfinished {
			b.InProgress = append(b.InProgress, toBackup(e.Entry))
		}
	}
	var retired []*row
	for _, r := range s.history(historyPrefix) {
		if e, err := parseLine(r.line); err == nil {
			b.History = append(b.History, toBackup(e.Entry))
		} else {
			retired = append(retired, r)
		}
	}
	for page := range slices.Chunk(retired, pageSize) {
		b.Retired = append(b.Retired, retiredLines(page)...)
	}
	b.SetAside = s.unreadable() // last, since reading the rest may add to it
	return b.encode()
}

// unreadable lists what was set aside, and what another release wrote.
func (s *Store) unreadable() []aside {
	var list []aside
	for _, key := range s.disk.keys(keyPrefix) {
		if strings.HasPrefix(key, asidePrefix) {
			if kept, ok := strings.CutPrefix(s.disk.get(key), header); ok {
				from, value, _ := strings.Cut(kept, "\n")
				list = append(list, aside{from, value})
				continue
			}
		}
		if value := s.disk.stored(key); isNewer(value) || !isKnownKey(key) {
			list = append(list, aside{key, value})
		}
	}
	return list
}

func isKnownKey(key string) bool {
	_, isPage := parsePageKey(key)
	slot, isSlot := strings.CutPrefix(key, slotPrefix)
	return isPage || isSlot && Slot(slot).valid() || key == settingsKey || key == LookKey
}
