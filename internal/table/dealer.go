package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/sound"
	"cardtable/internal/words"
)

// A Dealer starts new games on a table.
type Dealer struct{ table *Table }

// Dealer returns the table's dealer.
func (t *Table) Dealer() Dealer { return Dealer{t} }

// Setup is the player's own rules and players, for the kind of game on screen.
func (d Dealer) Setup() Setup { return d.table.chooser.setups.of(d.table.Match.Entry.Kind()) }

// NewGame deals the player's set-up with a fresh seed.
// After a challenge, it is a deal to challenge with.
func (d Dealer) NewGame() {
	d.deal(func() choice {
		setup := d.Setup()
		if last := d.table.Match.Entry; last.Rival != "" && !setup.entry().CanChallenge() {
			setup = setupFor(replay.Plain(last.Rules))
		}
		return d.replacing(setup)
	})
}

// Against deals against another opponent. A daily that has not begun stays the daily.
func (d Dealer) Against(opponent replay.Opponent) {
	t := d.table
	m, setup := t.Match, t.Match.Plugin.Against(d.Setup(), opponent)
	switch entry := m.Entry; {
	case m.Live() && entry.Opponent == opponent:
		t.SetPanel(nil)
	case m.Live() && entry.Daily && !entry.Begun() && entry.Rules == setup.Rules:
		entry.Opponent, entry.Rival = opponent, ""
		d.deal(func() choice {
			t.chooser.setups.keep(setup)
			return t.chooser.begin(entry)
		})
	default:
		d.Deal(setup)
	}
}

// Deal starts the game that the player has set up. It asks first if there is a
// seed, which like a link may have been typed only to have a look.
func (d Dealer) Deal(setup Setup) {
	t := d.table
	switch setup.chosen = true; {
	case d.OnlyRenames(setup):
		t.Press(func(m *Match) {
			t.chooser.setups.keep(setup)
			t.Panel, m.Entry.Names = nil, setup.Names
		})
	case setup.Seed != "":
		d.dealSeed(setup)
	default:
		d.deal(func() choice { return d.replacing(setup) })
	}
}

// OnlyRenames reports whether a set-up is the game being played, with other names.
func (d Dealer) OnlyRenames(setup Setup) bool {
	m := d.table.Match
	return m.Live() && setup.Seed == "" && setup.Rules == m.Entry.Rules && setup.Opponent == replay.Friend &&
		m.Entry.Opponent == replay.Friend && setup.Names != m.Entry.Names
}

// Propose is Deal, but asks before replacing any game in progress.
func (d Dealer) Propose(setup Setup) {
	setup.chosen = true
	d.deal(func() choice { return d.table.chooser.asking(setup) })
}

// DealAgain offers the deal on screen, usually a replay's, as a game of one's own.
func (d Dealer) DealAgain() {
	setup := d.table.Match.Setup()
	setup.Seed, setup.Rival, setup.seen = d.table.Match.Entry.Seed, d.table.Match.Entry.Rival, true
	d.dealSeed(setup)
}

// Accept starts the game of the open Offer.
func (d Dealer) Accept() {
	switch offer, asking := d.table.Panel.(Offer); {
	case offer.StartsDaily:
		d.deal(func() choice { return d.table.chooser.seeded(offer.setup) })
	case asking:
		d.deal(func() choice { return d.table.chooser.fresh(offer.setup) })
	}
}

// CanUndo reports whether the game on screen replaced one that can be brought back.
// A challenge has asked first, and the offer would cover its invitation.
func (d Dealer) CanUndo() bool {
	store, m := d.table.store, d.table.Match
	return store != nil && m.Replay == nil && m.Entry.Rival == "" && store.Slots.CanUndo(m.Entry.Slot())
}

// Undo brings back the game that the one on screen replaced.
func (d Dealer) Undo() {
	t := d.table
	t.Press(func(m *Match) {
		if d.CanUndo() {
			m.discard()
			t.store.Slots.Undo(m.Entry.Slot())
			t.chooser.setups.undo(m.Entry.Kind())
			t.show(t.chooser.inSlot(m.Entry.Slot()))
		}
	})
}

// replacing is a new game. It asks first only if that would replace a game that
// the player cannot see, since Undo covers the one that they can.
func (d Dealer) replacing(setup Setup) choice {
	if m := d.table.Match; m.Replay == nil && setup.entry().Slot() == m.Entry.Slot() {
		return d.table.chooser.fresh(setup)
	}
	return d.table.chooser.asking(setup)
}

// dealSeed never resumes a game, or starts the daily attempt, without saying so.
func (d Dealer) dealSeed(setup Setup) {
	t := d.table
	daily, counts := t.chooser.daily(setup)
	if counts && !daily.entry.Begun() {
		t.SetPanel(Offer{StartsDaily: true, setup: setup})
		return
	}
	d.deal(func() choice {
		if counts {
			t.Notice.add(words.DailyResumed.String())
			return t.chooser.seeded(setup)
		}
		return t.chooser.asking(setup)
	})
}

// deal shows a game that a press asked for and, if it is new, its cards arriving.
func (d Dealer) deal(choose func() choice) {
	t := d.table
	t.act(func() {
		settled := t.Match.Pacer.Settled
		t.Panel = nil
		t.show(choose())
		if m := t.Match; t.Panel == nil && m.Entry.Moves == "" {
			m.Sound(sound.Shuffle)
			if m.Driver.Deal(); m.Pacer.busy {
				m.Pacer.Settled = settled // it changes when the table can take a move
			}
		}
	})
}
