// Package save keeps the games in progress, the history and the settings in a
// Storage that may be blocked, full, damaged or in use by another tab.
// docs/formats.md describes what it writes.
package save

import (
	"strings"

	"cardtable/internal/replay"
)

const slotPrefix = keyPrefix + "slot:"

// A Store is one tab's view of the saved data. It is not safe for concurrent use.
type Store struct {
	disk *disk
	seen map[Slot]string // each slot's value when last loaded or saved
}

// Open returns a Store. It reads nothing yet.
func Open(s Storage) *Store { return &Store{disk: newDisk(s), seen: map[Slot]string{}} }

func (s Slot) key() string { return slotPrefix + string(s) }

func slotValue(e Judged) string { return header + e.line() }

// Load returns the game in a slot, finished or not, checked by replaying it.
func (s *Store) Load(slot Slot) (Entry, bool) {
	e, value := s.peek(slot)
	s.seen[slot] = value
	return e.Entry, value != ""
}

// peek returns a slot's game and its stored value, which is "" if there is none.
func (s *Store) peek(slot Slot) (Judged, string) {
	value := s.disk.get(slot.key())
	if value == "" {
		return Judged{}, ""
	}
	line, current := strings.CutPrefix(value, header)
	if e, err := checkLine(line); current && err == nil && e.Slot() == slot {
		return e, value
	}
	s.disk.setAside(slot.key(), value)
	s.disk.set(slot.key(), "")
	return Judged{}, ""
}

// Changed reports whether another tab, or an import, has written or erased
// the slot since this Store last loaded or saved it.
func (s *Store) Changed(slot Slot) bool { return s.disk.get(slot.key()) != s.seen[slot] }

// Save puts a game in its slot, and in the history if it is finished. A game
// in progress that it replaces goes into the history as abandoned.
//
// It writes nothing and returns false if the game is not valid, or would undo
// another tab's progress or restart a daily deal. Storage faults are reported
// by TakeNotices instead.
func (s *Store) Save(g Entry) bool {
	e, err := judge(g)
	if err != nil {
		return false
	}
	slot := g.Slot()
	seen := s.seen[slot]
	old, value := lastSeen(seen), seen
	if s.Changed(slot) {
		old, value = s.peek(slot)
		if undoes(g, old, lastSeen(seen)) {
			return false
		}
	}
	if old.ID == g.ID {
		e.Elapsed = max(e.Elapsed, old.Elapsed)
	} else if g.Daily && len(old.Moves) > 0 {
		return false
	}

	// The history is written first, so that a crash in between loses nothing.
	if old.ID != g.ID && old.inProgress() {
		s.record(old)
	}
	if e.Result != replay.Unfinished && (old.ID != g.ID || old.Result == replay.Unfinished) {
		s.record(e)
	}
	if s.seen[slot] = slotValue(e); s.seen[slot] != value || len(s.disk.pending) > 0 {
		s.disk.set(slot.key(), s.seen[slot])
	}
	if g.Daily && value == "" {
		s.pruneDailySlots(slot)
	}
	return true
}

// lastSeen reads a value of Store.seen, which needs no checking.
func lastSeen(value string) Judged {
	e, err := parseLine(strings.TrimPrefix(value, header))
	if err != nil {
		return Judged{} // the slot was empty
	}
	return e
}

// undoes reports whether saving g would undo what another tab did when it
// changed the slot from seen to stored.
func undoes(g Entry, stored, seen Judged) bool {
	switch {
	case seen.continues(stored.Entry):
		return false // only the time changed
	case g.ID == stored.ID:
		return !g.continues(stored.Entry)
	case g.ID == seen.ID:
		return true // the other tab replaced or erased this game
	}
	return stored.inProgress()
}

// Erase removes every key that starts with "cardtable:", and no other.
func (s *Store) Erase() error {
	clear(s.seen)
	return s.disk.erase()
}

// TakeNotices returns what the player has not yet been told.
// Each kind of storage fault is reported once.
func (s *Store) TakeNotices() []Notice {
	notices := s.disk.notices
	s.disk.notices = nil
	return notices
}
