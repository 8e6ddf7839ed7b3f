package save

import (
	"maps"
	"slices"

	"cardtable/internal/replay"
)

// A Side says whose game or setting stays where a backup conflicts with what is here.
type Side int

// The sides.
const (
	Ask    Side = iota // neither: with a conflict, nothing is imported
	Ours               // the backup's game stays in its file
	Theirs             // the game here is dropped, and leaves no mark on the records
	both               // the later game goes on, and the other is recorded as abandoned
)

// A Conflict is two games in progress that want the same slot.
type Conflict struct{ Ours, Theirs Entry }

// A Report says what an import did or, if it must ask, would have to decide.
type Report struct {
	Added         int // games that were new or further on
	SettingsTaken bool
	Recounted     []replay.Date // dailies at which another attempt now counts
	AlreadyPlayed []replay.Date // dailies in progress in the backup, but finished here

	Conflicts        []Conflict
	SettingsConflict bool
	Asks             bool // nothing was imported, because of those
}

// Import merges a backup into what is here. With an error it has changed nothing.
func (s *Store) Import(b Backup, side Side, done func(Report, error)) {
	s.read(func(here Archive, err error) {
		m := s.newMerge(here, b, side)
		plan := m.plan()
		if side == Ask && (len(plan.Conflicts) > 0 || plan.SettingsConflict) {
			plan.Asks = true
			done(plan.Report, nil)
			return
		}
		m.commit(err, func(err error) {
			if err != nil {
				done(Report{}, Error{Problem: DatabaseRefused})
				return
			}
			done(m.apply(), nil)
		})
	})
}

// A merge is a backup on its way in.
type merge struct {
	store   *Store
	backup  Backup
	side    Side
	known   *index            // the history as it will be
	counted map[Slot]Entry    // the daily attempts that counted before
	records map[string]string // to write
	added   int
	last    int64 // the latest place of those
}

func (s *Store) newMerge(here Archive, b Backup, side Side) *merge {
	m := &merge{store: s, backup: b, side: side, records: map[string]string{}}
	m.counted = Counted(slices.Concat(slices.Collect(maps.Values(Counted(here.Games))), s.Dailies()))
	m.known = newIndex(here.Games)
	playing := map[string]bool{}
	for _, h := range s.Slots.all() {
		playing[h.game.ID] = h.game.InProgress()
	}
	finished := slices.DeleteFunc(slices.Clone(b.InProgress), func(g Entry) bool { return !g.Over() })
	for _, g := range slices.Concat(b.Games, finished) {
		other := m.known.find(g)
		if other.Over() && g.Over() && other.Retired+g.Retired == "" && other.Moves != g.Moves {
			g = g.fork() // Each side finished it in its own way.
		}
		// A game that was abandoned there goes on here.
		if !g.Over() && playing[g.ID] {
			continue
		}
		isNews := m.known.add(g)
		if isNews {
			key, line := g.record()
			m.records[key] = line
			m.last = max(m.last, g.Order)
			m.added++
		}
	}
	for _, aside := range b.SetAside {
		if !slices.Contains(here.SetAside, aside) {
			key, line := aside.record()
			m.records[key] = line
		}
	}
	return m
}

// commit writes the records, unless the history could not be read to compare them with.
func (m *merge) commit(readErr error, done func(error)) {
	switch {
	case len(m.records) == 0:
		done(nil)
	case readErr != nil:
		done(readErr)
	default:
		m.store.History.database.Write(m.records, done)
	}
}

// apply changes the slots and choices. It plans afresh, since play may have gone
// on while the records were written.
func (m *merge) apply() Report {
	s, p := m.store, m.plan()
	if m.added > 0 {
		s.History.advance(m.last)
	}
	for _, g := range p.displaced {
		s.History.add(s.History.end(g))
		s.notices.tell(GameDisplaced)
	}
	for _, slot := range slices.Sorted(maps.Keys(p.slots)) {
		g, replaced := p.slots[slot], s.Slots.read(slot).replaced
		if replaced.ID != "" {
			s.History.add(replaced)
		}
		s.Slots.write(slot, g, Entry{})
	}
	s.Slots.closeOldDailies("")
	s.Choices.set(p.chosen)
	return p.Report
}
