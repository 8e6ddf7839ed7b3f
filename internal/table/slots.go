package table

import (
	"cmp"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// Each game in progress lives in a slot of the store. A game gets on screen in
// one of two ways, and both end in sit: begin makes a new one, and resume
// loads a stored one.

// begin starts a game in its slot.
func (t *Table) begin(game save.Game) {
	t.leave()
	if game.Seed == "" {
		game.Seed = card.RandomSeed(t.random)
	}
	game.ID = string(card.RandomSeed(t.random))
	started, today := t.host.Now()
	game.Started, game.Date = started, cmp.Or(game.Date, today)
	// Loading first tells the store that whatever is there is knowingly replaced.
	t.store.Load(game.Slot())
	t.sit(game)
	t.save()
}

// sit makes a game the one being played.
func (t *Table) sit(game save.Game) {
	t.Replay, t.Offer = nil, nil
	t.show(game)
	if game.Kind == replay.HiLo {
		t.hiloSlot = game.Slot()
	}
	t.markLast()
	t.collectNotices()
}

// markLast makes the game on screen the one that the next visit opens.
func (t *Table) markLast() {
	if slot := t.Game.Slot(); t.Replay == nil && t.Settings.Table != slot {
		t.Adjust(func(s *save.Settings) { s.Table = slot })
	}
}

// resume shows the game in a slot, or a new one if the slot is empty.
func (t *Table) resume(slot save.Slot) {
	t.leave()
	switch game, found := t.store.Load(slot); {
	case found:
		t.sit(game)
	case slot == save.WarSlot:
		t.begin(standardGame(replay.War))
	case slot == save.HiLoSlot:
		t.begin(standardGame(replay.HiLo))
	default:
		t.resume(save.HiLoSlot)
	}
}

func (t *Table) lastSlot() save.Slot { return cmp.Or(t.Settings.Table, save.HiLoSlot) }

// slotOf is where the player left a game.
func (t *Table) slotOf(kind replay.Kind) save.Slot {
	if kind == replay.War {
		return save.WarSlot
	}
	if t.hiloSlot != "" {
		return t.hiloSlot
	}
	// They left it on an earlier visit: take the one that they started last.
	latest, _ := t.store.Load(save.HiLoSlot)
	slot := save.HiLoSlot
	for _, daily := range t.store.UnfinishedDailies() {
		if daily.Started >= latest.Started {
			latest, slot = daily, daily.Slot()
		}
	}
	return slot
}

// Switch moves to the other game. The one that is left waits in its slot.
func (t *Table) Switch(kind replay.Kind) {
	if kind != t.Game.Kind || t.Replay != nil {
		t.resume(t.slotOf(kind))
		t.tidyAddress()
	}
}
