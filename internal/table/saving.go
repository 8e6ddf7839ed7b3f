package table

import "cardtable/internal/save"

// saves reports whether the match is this tab's to save. Watching saves nothing.
func (m *Match) saves() bool { return m.Replay == nil && !m.discarded }

// discard gives up a match that the store has a better version of, or none.
func (m *Match) discard() { m.discarded = true }

func (m *Match) save(store *save.Store) {
	if entry := m.Snapshot(); m.saves() && entry != m.saved {
		m.saved = entry
		store.Save(entry)
	}
}

// absorb takes up another tab's copy of the game, unless that has moved on.
func (m *Match) absorb(stored save.Entry) bool {
	if stored.ID != m.Entry.ID || progress(stored) > progress(m.Entry) {
		return false
	}
	m.Entry.Coached = m.Entry.Coached || stored.Coached
	m.Clock.advanceTo(stored.Elapsed)
	return true
}

// progress orders the states of one game, counting half-made moves.
func progress(entry save.Entry) int {
	if entry.Turned != [2]bool{} {
		return 2*len(entry.Moves) + 1
	}
	return 2 * len(entry.Moves)
}

func inProgress(entry save.Entry) bool { return progress(entry) > 0 && !entry.Finished() }
