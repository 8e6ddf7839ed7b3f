// Package save keeps the games in progress and the settings in a Storage, and
// past games in a Database. Either may be blocked, full, damaged or in use by
// another tab. docs/formats.md describes what it writes.
package save

import (
	"slices"

	"cardtable/internal/replay"
)

// A Store is one tab's view of the saved data. It is not safe for concurrent use.
type Store struct {
	Slots   *Slots
	History *History
	Choices *Choices
	Parser  *Parser

	local   *local
	notices *notices
	foreign []Aside
}

// A Clock gives the time in Unix milliseconds, and the player's local date.
type Clock func() (int64, replay.Date)

// Open returns a Store for the games of a catalog. tab is a name that no other tab has.
func Open(storage Storage, database Database, catalog replay.Catalog, now Clock, tab string) *Store {
	notices := &notices{faults: map[Notice]bool{}}
	local := &local{storage: storage, notices: notices}
	local.erasures = local.readErasures()
	parser := NewParser(catalog)
	history := &History{local: local, database: database, parser: parser, now: now}
	return &Store{
		Slots:   &Slots{local: local, history: history, parser: parser, tab: tab, parsed: map[Slot]contents{}},
		Choices: &Choices{local: local, history: history, parser: parser},
		History: history,
		Parser:  parser,
		local:   local,
		notices: notices,
	}
}

// Batch does the work of one event. It first takes up another tab's erasure, and
// afterwards has the database take what is waiting. In between, each key is read only once.
func (s *Store) Batch(work func()) {
	s.local.batch = map[string]string{}
	erasures := s.local.readErasures()
	if erasures != s.local.erasures {
		s.local.erasures = erasures
		s.forget()
	}
	work()
	s.History.sync()
	s.local.batch = nil
}

func (s *Store) forget() {
	s.local.pending = nil
	s.foreign = nil
	s.History.forget()
}

// Read gives the whole history, with the games that Undo can still bring back as abandoned.
func (s *Store) Read(done func(Archive)) {
	s.read(func(archive Archive, _ error) { // A notice says that it is incomplete.
		for _, h := range s.Slots.all() {
			if h.game.InProgress() { // An import may have brought it back.
				archive.Games = slices.DeleteFunc(archive.Games, func(g Entry) bool {
					return g.ID == h.game.ID && !g.Over()
				})
			}
		}
		done(archive)
	})
}

func (s *Store) read(done func(Archive, error)) {
	s.History.read("", func(archive Archive, err error) {
		for _, h := range s.Slots.all() {
			if h.replaced.ID != "" {
				archive.Games = append(archive.Games, h.replaced)
			}
		}
		archive.Games = inOrder(archive.Games)
		done(archive, err)
	})
}

// Dailies lists every attempt at a daily deal, past or in progress, without waiting for the database.
func (s *Store) Dailies() []Entry {
	attempts := slices.Clone(s.History.dailies)
	for _, h := range s.Slots.all() {
		if h.game.Daily {
			attempts = append(attempts, h.game)
		}
	}
	return attempts
}

// Erase removes all that any release has stored, and nothing of other sites.
func (s *Store) Erase(done func(error)) {
	localErr := s.local.erase()
	s.forget()
	s.History.database.Clear(func(err error) {
		if localErr != nil || err != nil {
			err = Error{Problem: StorageBlocked}
		}
		done(err)
	})
}

// TakeNotices returns what the player has not yet been told.
func (s *Store) TakeNotices() (untold []Notice) {
	untold = s.notices.untold
	s.notices.untold = nil
	return untold
}
