package table

import (
	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// These are the actions that put a saved or linked game on screen. Each asks the chooser
// which, and hands the answer to show.

// Start opens the table at the page's fragment. opening is a seed that deals
// the card which the loader has already shown, or "". note is what the tab gave
// SetNote before a reload.
func (t *Table) Start(fragment string, opening card.Seed, note string) {
	if opening == "" || fragment != "" {
		t.act(func() {
			t.follow(fragment)
			t.Match.restore(note)
		})
		return
	}
	t.act(func() {
		// Another tab may have saved a game while the engine was on its way.
		setup := setupFor(replay.Plain(replay.Games[0]))
		setup.Seed = opening
		t.show(t.chooser.unless(setup, func(save.Entry) bool { return true }))
	})
}

// Follow opens a link.
func (t *Table) Follow(fragment string) { t.act(func() { t.follow(fragment) }) }

func (t *Table) follow(fragment string) {
	t.Panel, t.Notice = nil, "" // the notice may be about the link that this one corrects
	link, err := replay.ParseLink(fragment)
	if err == nil {
		t.show(t.chooser.forLink(link))
		if link.BadRival != nil {
			t.Notice.add(words.BadChallenge.With("cause", words.Cause(link.BadRival)))
		}
	} else {
		t.Notice.add(words.BadLink.With("cause", words.Cause(err)))
		if t.Match == nil {
			t.show(t.chooser.ofKind(link.Kind()))
		}
	}
	if link.Coach {
		t.Settings.Coach = true
		t.store.Choices.Edit(func(c *save.Chosen) { c.Coach = true })
	}
	t.address.keepLink(fragment, link)
}

// Switch moves to another kind of game. The one that is left waits in its slot.
func (t *Table) Switch(kind replay.Kind) {
	t.act(func() {
		if kind != t.Match.Entry.Kind() || t.Match.Replay != nil {
			t.show(t.chooser.ofKind(kind))
		}
	})
}

// Watch opens a game as a replay, at its last move. The game in progress waits in its slot.
func (t *Table) Watch(entry save.Entry) {
	t.act(func() {
		t.Panel = nil
		if _, err := entry.Play(); err != nil { // the history is read on trust
			t.Notice.add(words.BadReplay.With("cause", words.Cause(err)))
			return
		}
		if t.Match.Replay == nil {
			t.host.AddBackStep()
		}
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
