package table

import (
	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
	"cardtable/internal/words"
)

// These are the actions that put another game on screen. Each asks the chooser
// which, and hands the answer to show.

// Start opens the table at the page's fragment. opening is a seed that deals
// the card which the loader has already shown, or "".
func (t *Table) Start(fragment string, opening card.Seed) {
	if opening == "" || fragment != "" {
		t.Follow(fragment)
		return
	}
	t.act(func() {
		// Another tab may have saved a game while the engine was on its way.
		setup := setupFor(replay.Script{Rules: replay.Games[0], Seed: opening})
		t.show(t.chooser.unless(setup, func(save.Entry) bool { return true }))
	})
}

// Follow opens a link.
func (t *Table) Follow(fragment string) {
	t.act(func() {
		t.Panel, t.Notice = nil, "" // the notice may be about the link that this one corrects
		link, err := replay.ParseLink(fragment)
		if err == nil {
			t.show(t.chooser.forLink(link))
		} else {
			t.Notice.add(words.BadLink.With("cause", words.Cause(err)))
			if t.Match == nil {
				t.show(t.chooser.ofKind(link.Kind()))
			}
		}
		if link.Coach {
			t.Settings.Coach = true
			t.store.SetSettings(t.Settings)
		}
		t.address.keepLink(fragment, link)
	})
}

// Switch moves to another kind of game. The one that is left waits in its slot.
func (t *Table) Switch(kind replay.Kind) {
	t.act(func() {
		if kind != t.Match.Entry.Kind() || t.Match.Replay != nil {
			t.show(t.chooser.ofKind(kind))
		}
	})
}

// NewGame deals again, with the same rules and players and a fresh seed.
func (t *Table) NewGame() { t.Deal(t.Match.Setup()) }

// Deal starts a game in place of the one on screen. It asks first if that would
// replace a game that the player cannot see, or if there is a seed, which like
// a link may have been typed only to have a look.
func (t *Table) Deal(setup Setup) {
	t.deal(func() choice {
		switch {
		case setup.Seed != "":
			return t.chooser.seeded(setup, false)
		case t.Match.Replay == nil && setup.entry().Slot() == t.Match.Entry.Slot():
			return t.chooser.fresh(setup)
		}
		return t.chooser.asking(setup)
	})
}

// Propose is Deal, but asks before replacing any game in progress.
func (t *Table) Propose(setup Setup) { t.deal(func() choice { return t.chooser.asking(setup) }) }

// Accept starts the game of the open Offer.
func (t *Table) Accept() {
	if offer, asking := t.Panel.(Offer); asking {
		t.deal(func() choice { return t.chooser.fresh(offer.setup) })
	}
}

// DealAgain offers the deal on screen, usually a replay's, as a game of one's own.
func (t *Table) DealAgain() {
	setup := t.Match.Setup()
	setup.Seed = t.Match.Entry.Seed
	t.Deal(setup)
}

// deal shows a game that a press asked for and, if it is new, its cards arriving.
func (t *Table) deal(choose func() choice) {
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

// Watch opens a game as a replay, at its last move. The game in progress waits in its slot.
func (t *Table) Watch(entry save.Entry) {
	t.act(func() {
		t.Panel = nil
		t.show(choice{entry: entry, watch: true})
	})
}

// WatchMoment opens a replay at a moment of its review, with the odds showing.
func (t *Table) WatchMoment(entry save.Entry, moment Moment) {
	t.Watch(entry)
	t.Press(func(m *Match) {
		m.Seek(moment.Moves)
		m.Replay.WithOdds, m.Replay.Moment = true, moment
	})
}

// StopWatching goes back to the game that the replay covered.
func (t *Table) StopWatching() { t.act(func() { t.show(t.chooser.latest()) }) }
