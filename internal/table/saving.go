package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// saves reports whether the match is this tab's to save. Watching saves nothing.
func (m *Match) saves() bool { return m.Replay == nil && !m.discarded }

// discard gives up a match that the store has a better version of, or none.
func (m *Match) discard() { m.discarded = true }

// runAndSave lets the game run, and saves it, unless another tab has the lead.
// A hidden tab leaves the lead for any tab in sight to take.
func (m *Match) runAndSave(slots *save.Slots, inSight, hidden bool) {
	switch slot := m.Entry.Slot(); {
	case !m.saves():
		m.run(inSight)
	case slots.Follows(slot):
		m.Auto = false
		m.run(false)
	default:
		m.run(inSight)
		// Even a glance at the odds is help.
		m.Entry.Coached = m.Entry.Coached || m.Live() && m.Coached() && !hidden
		m.Entry.Seen = m.Entry.Seen || m.Entry.Daily && m.Live() && slots.WasSeen(m.Entry)
		slots.Save(m.Snapshot())
		if hidden {
			slots.Yield(slot)
		} else {
			slots.Lead(slot)
		}
	}
}

// leave stops the match for good.
func (m *Match) leave(slots *save.Slots) {
	m.Clock.run(false)
	m.Pacer.timer.stop()
	if slot := m.Entry.Slot(); m.saves() && !slots.Follows(slot) {
		slots.Save(m.Snapshot())
		slots.Yield(slot)
	}
}

// absorb takes up the stored copy of the game, unless that is on other cards.
func (m *Match) absorb(stored save.Entry) bool {
	if stored.ID != m.Entry.ID || stored.Script != m.Entry.Script || stored.Turned != m.Entry.Turned {
		return false
	}
	m.Entry.Coached, m.Entry.Seen, m.Entry.Names = m.Entry.Coached || stored.Coached, m.Entry.Seen || stored.Seen, stored.Names
	m.Clock.advanceTo(stored.Elapsed)
	return true
}

// full reports whether the game is unfinished, and as long as a game can be.
func (m *Match) full() bool { return len(m.Entry.Moves) >= replay.MaxMoves && !m.Over() }

// reachedLimit reports that the game is full, the first time only.
func (m *Match) reachedLimit() (news bool) {
	news, m.toldFull = m.saves() && m.full() && !m.toldFull, m.full()
	return news
}
