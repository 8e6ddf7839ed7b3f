package table

import (
	"cmp"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
)

// standardGame is a game of the default rules, with no seed yet.
func standardGame(kind replay.Kind) save.Game { return withOpponent(replay.Default(kind)) }

// withOpponent seats the opponent that a link implies.
func withOpponent(game replay.Game) save.Game {
	seated := save.Game{Game: game}
	if game.Kind == replay.War {
		seated.Opponent = save.Computer
	} else if game.HiLo.Players > 1 {
		seated.Opponent = save.Friend
	}
	return seated
}

// Setup is the rules and players of the game on screen, from which to deal another.
func (t *Table) Setup() save.Game {
	return save.Game{Game: t.Game.Rules(), Opponent: t.Game.Opponent, Names: t.Game.Names}
}

// NewGame deals again, with the same rules and players and a fresh seed.
func (t *Table) NewGame() { t.Deal(t.Setup()) }

// Deal starts the given setup in place of the game on screen. If it would
// instead replace a game that the player cannot see, it asks first.
func (t *Table) Deal(setup save.Game) {
	t.sync()
	settled := t.Moves
	switch {
	case setup.Seed != "":
		t.openDeal(setup)
	case t.Replay == nil && setup.Slot() == t.Game.Slot():
		t.begin(setup)
	default:
		t.offer(setup)
	}
	t.tidyAddress()
	if t.Offer != nil || t.Game.Moves() > 0 {
		return
	}
	t.sound(sound.Shuffle)
	if t.hilo != nil {
		// The button that was pressed may lie over Higher or Lower.
		t.Moves = settled
		t.showDeal()
	}
}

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
	slot := game.Slot()
	if game.Kind == replay.HiLo {
		t.hiloSlot = slot
	}
	if t.Settings.Table != slot {
		t.Adjust(func(s *save.Settings) { s.Table = slot })
	}
	t.collectNotices()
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

// offer starts a game, unless that would discard one in progress: then it
// shows that one and leaves the choice to the player.
func (t *Table) offer(game save.Game) {
	t.leave()
	if current, found := t.store.Load(game.Slot()); found && inProgress(current) {
		t.sit(current)
		t.Offer = &game
		return
	}
	t.begin(game)
}

// Answer settles the Offer.
func (t *Table) Answer(replace bool) {
	offer := t.Offer
	t.Offer = nil
	if replace && offer != nil {
		t.begin(*offer)
	} else {
		t.tidyAddress()
	}
}

func inProgress(game save.Game) bool { return progress(game) > 0 && !finished(game) }

func finished(game save.Game) bool {
	if game.Kind == replay.War {
		return must(game.PlayWar()).Over()
	}
	return must(game.PlayHiLo()).Over()
}
