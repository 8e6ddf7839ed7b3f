package table

import (
	"cmp"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// These are the actions that put a saved or linked game on screen. Each asks the chooser
// which, and hands the answer to show.

// An Opening is a game of the first kind that the loader began before the engine arrived.
type Opening struct {
	Seed    card.Seed // "" if there is none
	Moves   string
	Elapsed time.Duration
	RowDone bool // its last move ended the row, so new cards are due
}

// Start opens the table at the page's fragment, or takes over an opening. note
// is what the tab gave SetNote before a reload.
func (t *Table) Start(fragment string, opening Opening, note string) {
	t.act(func() {
		t.follow(fragment, opening)
		t.Match.restore(note)
	})
}

// Follow opens a link.
func (t *Table) Follow(fragment string) { t.act(func() { t.follow(fragment, Opening{}) }) }

func (t *Table) follow(fragment string, opening Opening) {
	t.Panel, t.Notice = nil, "" // the notice may be about the link that this one corrects
	link, err := replay.ParseLink(fragment)
	switch {
	case err != nil:
		t.Notice.add(words.BadLink.With("cause", words.Cause(err)))
		if t.Match == nil {
			t.show(t.chooser.ofKind(link.Kind()))
		}
	case opening.Seed != "":
		t.show(t.chooser.forOpening(opening))
		if m := t.Match; m.Entry.Seed == opening.Seed && opening.RowDone {
			m.Told = len(opening.Moves)
			m.Driver.Deal()
		}
	default:
		t.show(t.chooser.forLink(link))
	}
	if link.BadRival != nil {
		t.Notice.add(words.BadChallenge.With("cause", words.Cause(link.BadRival)))
	}
	if link.Lang = words.LanguageOf(link.Lang); link.Coach || link.Lang != "" {
		t.Settings.Coach, t.Settings.Language = t.Settings.Coach || link.Coach, cmp.Or(link.Lang, t.Settings.Language)
		t.store.Choices.Edit(func(c *save.Chosen) { c.Settings = t.Settings })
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
		if r := t.Match.Replay; r == nil || r.Compare {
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
