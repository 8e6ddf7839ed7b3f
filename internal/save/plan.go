package save

import (
	"maps"
	"slices"
	"strconv"
)

// A plan is what a merge does to the slots and the choices.
type plan struct {
	Report
	*merge
	slots     map[Slot]Entry
	displaced []Entry
	chosen    Chosen
}

func (m *merge) plan() *plan {
	p := &plan{Report: Report{Added: m.added}, merge: m, slots: map[Slot]Entry{}}
	counted := Counted(m.known.games)
	p.takeFinished(counted)
	for _, g := range m.backup.InProgress {
		// One that is abandoned here comes back if it went on there.
		past := m.known.find(g)
		if !g.Over() && !past.Over() && past.Retired == "" && len(past.Moves) < max(len(g.Moves), 1) {
			p.resume(g.resumed(), counted[g.Slot()])
		}
	}

	ours, theirs := m.store.Choices.Get(), m.backup.Chosen
	p.chosen = ours.or(theirs)
	p.SettingsConflict = p.chosen.differs(theirs.or(ours))
	if m.side == Theirs {
		taken := theirs.or(ours)
		p.chosen.Settings = taken.Settings
		p.chosen.Preferences = taken.Preferences
		p.chosen.Presets = taken.Presets
	}
	p.SettingsTaken = p.chosen.differs(ours)
	return p
}

func (p *plan) here(slot Slot) Entry {
	if g, taken := p.slots[slot]; taken {
		return g
	}
	return p.store.Slots.read(slot).game
}

// takeFinished ends the games here that were finished there, and puts each
// daily attempt that counts in its slot.
func (p *plan) takeFinished(counted map[Slot]Entry) {
	for _, h := range p.store.Slots.all() {
		finished := p.known.find(h.game)
		if h.game.Over() || !finished.Over() {
			continue
		}
		if finished.continues(h.game) {
			p.slots[h.game.Slot()] = finished
		} else {
			p.slots[h.game.Slot()] = h.game.fork()
		}
	}
	slots := slices.Sorted(maps.Keys(counted))
	for i, slot := range slots {
		g, before := counted[slot], p.counted[slot]
		if g.Over() && before.Begun() && g.ID != before.ID {
			p.Recounted = append(p.Recounted, g.Date)
		}
		if g.Over() && !p.here(slot).Begun() && (p.here(slot).ID != "" || len(slots)-i <= recentDailies) {
			p.slots[slot] = g
		}
	}
}

// resume finds a place for one of the backup's games in progress.
func (p *plan) resume(g, counted Entry) {
	ours := p.here(g.Slot())
	switch {
	case ours.continues(g): // nothing new
	case g.continues(ours):
		p.take(g)
	case !g.Begun() && (ours.ID != "" || counted.Over()): // only a deal
	case counted.Over() && p.side == both:
		p.displaced = append(p.displaced, g)
	case counted.Over():
		p.AlreadyPlayed = append(p.AlreadyPlayed, g.Date)
	case !ours.InProgress():
		p.take(g)
	case p.side == both && g.Started > ours.Started:
		p.take(g)
		p.displaced = append(p.displaced, ours)
	case p.side == both:
		if g.ID == ours.ID {
			g = g.fork()
		}
		if p.known.find(g).ID == "" {
			p.displaced = append(p.displaced, g)
		}
	default:
		p.Conflicts = append(p.Conflicts, Conflict{ours, g})
		if p.side == Theirs {
			p.take(g)
		}
	}
}

func (p *plan) take(g Entry) {
	p.slots[g.Slot()] = g
	if g.Begun() {
		p.Added++
	}
}

// fork gives an ID of its own to a copy of a game that has gone another way.
func (g Entry) fork() Entry {
	g.ID = strconv.FormatUint(hash(g.ID+g.Moves), 36)
	return g
}
