package table

import (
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

// Deal starts the given setup in place of the game on screen. It asks first if
// that would replace a game that the player cannot see, or if there is a seed,
// which like a link may have been typed only to have a look.
func (t *Table) Deal(setup save.Game) {
	t.deal(func() {
		switch {
		case setup.Seed != "":
			t.openDeal(setup, true)
		case t.Replay == nil && setup.Slot() == t.Game.Slot():
			t.begin(setup)
		default:
			t.offer(setup)
		}
	})
}

// Propose is Deal, but asks before replacing any game in progress.
func (t *Table) Propose(setup save.Game) { t.deal(func() { t.offer(setup) }) }

// Answer settles the Offer.
func (t *Table) Answer(replace bool) {
	offer := t.Offer
	t.Offer = nil
	if replace && offer != nil {
		t.deal(func() { t.begin(*offer) })
	} else {
		t.tidyAddress()
	}
}

// deal wraps every way in which a press can put new cards on the table.
func (t *Table) deal(choose func()) {
	t.catchUp()
	settled := t.Moves
	choose()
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

func inProgress(game save.Game) bool { return progress(game) > 0 && !finished(game) }

func finished(game save.Game) bool {
	if game.Kind == replay.War {
		return must(game.PlayWar()).Over()
	}
	return must(game.PlayHiLo()).Over()
}
