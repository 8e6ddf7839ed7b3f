package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/stats"
)

// setups owns the rules and players that the player has chosen for each kind of game.
type setups struct {
	store *save.Store
	// beforeUndo is the one from before the deal that Undo would take back, if this tab dealt it.
	beforeUndo *Setup
}

// of is the player's own for a kind of game. Until they choose one, it is that of their ordinary game.
func (s *setups) of(kind replay.Kind) Setup {
	if chosen, found := s.store.Choices.Get().Setups[kind]; found {
		entry, _ := chosen.Entry() // the store has checked it
		return SetupOf(entry)
	}
	if entry, found := s.store.Slots.Load(save.Slot(kind)); found && entry.Rival == "" {
		return SetupOf(entry)
	}
	return setupFor(replay.Plain(replay.Standard(kind)))
}

func (s *setups) keep(setup Setup) {
	s.store.Choices.Edit(func(chosen *save.Chosen) { chosen.Setups[setup.Rules.Kind()] = save.SetupOf(setup.entry()) })
}

// dealing is told of a game that is about to take the ordinary slot.
func (s *setups) dealing(setup Setup) {
	entry := setup.entry()
	own := s.of(entry.Kind())
	if current, _ := s.store.Slots.Load(entry.Slot()); current.InProgress() {
		s.beforeUndo = &own
	}
	if setup.chosen {
		s.keep(setup)
	} else if stats.IsPractice(entry) || entry.Rival != "" {
		s.keep(own) // the game that goes may be the only trace of it
	}
}

func (s *setups) undo(kind replay.Kind) {
	if s.beforeUndo != nil && s.beforeUndo.Rules.Kind() == kind {
		s.keep(*s.beforeUndo)
	}
}
