package save

// An Older is what an older release left in the Storage.
type Older struct {
	Chosen  *Chosen // nil if it left none
	Slots   []Entry
	Foreign []Aside // keys that neither release knows, which stay where they are
	// Past reads the rest, which takes time.
	Past func() Archive
	// RemovePast and RemoveRest delete its keys, once the new store holds all that they do.
	RemovePast, RemoveRest func()
}

const adoptedName = "adopted"

// Adopt takes over an older release's data. What the first screen needs is there
// at once, and the rest when the database has answered. Being cut off or repeated does no harm.
func (s *Store) Adopt(old Older) {
	s.foreign = old.Foreign
	if old.Past == nil {
		return
	}
	// The same settings are taken only once, since the player may have changed them since.
	if old.Chosen != nil && old.Chosen.json() != s.local.get(adoptedName) {
		s.Choices.set(old.Chosen.or(s.Choices.Get()))
		s.local.set(adoptedName, old.Chosen.json())
	}
	for _, g := range old.Slots {
		if _, found := s.Slots.Load(g.Slot()); !found {
			s.Slots.write(g.Slot(), g, Entry{})
		}
	}
	s.read(func(here Archive, err error) {
		m := s.newMerge(here, Backup{Archive: old.Past(), InProgress: old.Slots}, both)
		s.History.unwritten = m.records
		m.commit(err, func(err error) {
			s.notices.fault(NoDatabase, err != nil)
			if err == nil {
				s.History.unwritten = nil
				old.RemovePast() // This comes first, since a full storage needs the room.
			}
			m.apply()
			written := s.local.flush()
			if err == nil && written {
				old.RemoveRest()
			}
		})
	})
}

// Tell adds a notice about an older or newer release's data.
func (s *Store) Tell(notice Notice) { s.notices.tell(notice) }
