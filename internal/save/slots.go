package save

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	slotPrefix = "slot:"
	leadPrefix = "lead:"
	seenPrefix = "seen:"
	// The running time has a name of its own, so that a tick never writes over
	// a move that another tab is making at that moment.
	timePrefix = "time:"
	// recentDailies is how many daily slots stay although their game is not in
	// progress. They say at once, with no database, that a day has been played.
	recentDailies = 14
)

// Slots keeps the games in progress.
type Slots struct {
	local   *local
	history *History
	tab     string
	cache   map[Slot]held
}

// held is what a slot holds. An Entry with no ID is none.
type held struct {
	game     Entry
	replaced Entry  // kept for Undo, until game has begun
	value    string // both, as they are stored
}

func (s *Slots) read(slot Slot) held {
	h := s.parse(slot)
	if ms, found := strings.CutPrefix(s.local.get(timePrefix+string(slot)), h.game.ID+" "); found && !h.game.Over() {
		elapsed, _ := strconv.ParseUint(ms, 10, 43) // at worst, the time of the last move stands
		h.game.Elapsed = max(h.game.Elapsed, time.Duration(elapsed)*time.Millisecond)
	}
	return h
}

func (s *Slots) parse(slot Slot) held {
	value := s.local.get(slotPrefix + string(slot))
	if value == s.cache[slot].value {
		return s.cache[slot]
	}
	var games [2]Entry
	for i, line := range strings.SplitN(value, "\n", len(games)) {
		g, err := ParseLine(line)
		if err == nil {
			g, err = Judge(g)
		}
		if err == nil && g.Slot() == slot {
			games[i] = g
		} else if value != "" {
			s.history.setAside(slotPrefix+string(slot), value)
			s.write(slot, games[0], Entry{})
			return s.cache[slot]
		}
	}
	s.cache[slot] = held{games[0], games[1], value}
	return s.cache[slot]
}

func (s *Slots) write(slot Slot, game, replaced Entry) {
	h := held{game: game, replaced: replaced}
	if game.ID != "" {
		h.value = game.Line()
	}
	if replaced.ID != "" {
		h.value += "\n" + replaced.Line()
	}
	s.cache[slot] = h
	s.local.set(slotPrefix+string(slot), h.value)
	s.local.set(timePrefix+string(slot), "")
}

func (s *Slots) all() (list []held) {
	for _, name := range s.local.names(slotPrefix) {
		if h := s.read(Slot(name[len(slotPrefix):])); h.game.ID != "" {
			list = append(list, h)
		}
	}
	return list
}

// Load returns the game in a slot, finished or not.
func (s *Slots) Load(slot Slot) (Entry, bool) {
	g := s.read(slot).game
	return g, g.ID != ""
}

// Save puts a game in its slot, and in the history if it has just ended. A game
// in progress that it replaces goes into the history as abandoned, but only
// when the new one begins: until then, Undo can bring it back.
func (s *Slots) Save(g Entry) {
	old := s.read(g.Slot())
	if old.game.ID == g.ID && old.game.Over() {
		return
	}
	later := old.game
	if later.Elapsed = g.Elapsed; later == g {
		if g.Elapsed > old.game.Elapsed {
			s.local.set(timePrefix+string(g.Slot()), g.ID+" "+strconv.FormatInt(g.Elapsed.Milliseconds(), 10))
		}
		return
	}
	if old.game.ID != g.ID && old.game.InProgress() {
		old.replaced = s.history.end(old.game)
	}
	// The history is written first, so that a crash in between loses nothing.
	if old.replaced.ID != "" && g.Begun() {
		s.history.add(old.replaced)
		old.replaced = Entry{}
	}
	if g.Over() {
		g = s.history.end(g)
		s.history.add(g)
	}
	s.write(g.Slot(), g, old.replaced)
	if g.Daily && old.game.ID == "" {
		s.closeOldDailies(g.Slot())
	}
}

func (s *Slots) closeOldDailies(inUse Slot) {
	idle := slices.DeleteFunc(s.all(), func(h held) bool { return !h.game.Daily || h.game.InProgress() || h.game.Slot() == inUse })
	for _, h := range idle[:max(len(idle)-recentDailies, 0)] {
		s.write(h.game.Slot(), Entry{}, Entry{})
	}
}

// CanUndo reports whether the game in a slot replaced one that can be brought back.
func (s *Slots) CanUndo(slot Slot) bool { return s.read(slot).replaced.ID != "" }

// Undo brings back the game that was replaced, if it can.
func (s *Slots) Undo(slot Slot) {
	if g := s.read(slot).replaced; g.ID != "" {
		g.Ended, g.Order = 0, 0
		s.write(slot, g, Entry{})
	}
}

// MarkSeen notes that the cards of a game's daily deal were seen outside the attempt that counts.
func (s *Slots) MarkSeen(g Entry) { s.local.set(seenPrefix+string(g.Kind()), string(g.Seed)) }

// WasSeen reports whether MarkSeen was last given this game's deal.
func (s *Slots) WasSeen(g Entry) bool {
	return s.local.get(seenPrefix+string(g.Kind())) == string(g.Seed)
}

// Lead makes this the one tab that times a slot's game, and moves for the computer.
func (s *Slots) Lead(slot Slot) { s.local.set(leadPrefix+string(slot), s.tab) }

// Follows reports whether another tab has the lead.
func (s *Slots) Follows(slot Slot) bool {
	leader := s.local.get(leadPrefix + string(slot))
	return leader != "" && leader != s.tab
}

// Yield gives up the lead, if this tab has it.
func (s *Slots) Yield(slot Slot) {
	if !s.Follows(slot) {
		s.local.set(leadPrefix+string(slot), "")
	}
}
