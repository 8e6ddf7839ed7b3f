package save

import (
	"errors"
	"strconv"
	"strings"
)

const (
	// erasuresKey counts the erasures. It keeps its name from version 2, so that tabs of that release hear of them too.
	erasuresKey = Version2Prefix + "erasures"
	// erasingKey is there from the start of an erasure to its end, and says what is left to do.
	// So one that was cut off is finished by the next tab to start.
	erasingKey      = OwnPrefix + "erasing"
	erasingAll      = "all"
	erasingDatabase = "database"
)

// Erase removes all that any release has stored, and nothing of other sites.
func (s *Store) Erase(done func(error)) {
	localErr := s.local.erase()
	s.forget()
	s.History.clear(func(err error) {
		switch {
		case localErr != nil:
			done(Error{Problem: StorageBlocked})
		case err != nil:
			done(Error{Problem: DatabaseUnreadable})
		default:
			done(nil)
		}
	})
}

func (l *local) readErasures() int {
	text, _, _ := l.storage.Get(erasuresKey) // Blocked storage has had no erasures.
	count, _ := strconv.Atoi(text)
	return count
}

// erasing is what an erasure has left to do, or "".
func (l *local) erasing() string {
	left, _, _ := l.storage.Get(erasingKey) // In blocked storage, none can have begun.
	return left
}

// erase removes every key of ours, whichever release wrote it. The errors of its
// writes are safe to ignore: if storage is still full afterwards, no tab can write to it.
func (l *local) erase() error {
	_ = l.storage.Set(erasingKey, erasingAll)
	l.pending = nil
	clear(l.batch)
	l.erasures = l.readErasures() + 1
	keys, err := l.storage.Keys()
	for _, key := range keys {
		if strings.HasPrefix(key, KeyPrefix) && key != erasuresKey && key != erasingKey {
			err = errors.Join(err, l.storage.Remove(key))
		}
	}
	_ = l.storage.Set(erasuresKey, strconv.Itoa(l.erasures))
	_ = l.storage.Set(erasingKey, erasingDatabase)
	return err
}

// clear empties the database, which ends an erasure.
func (h *History) clear(done func(error)) {
	h.database.Clear(func(err error) {
		if err == nil {
			_ = h.local.storage.Remove(erasingKey) // Blocked storage never had it.
		}
		done(err)
	})
}
