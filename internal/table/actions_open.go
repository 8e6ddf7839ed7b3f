package table

import (
	"cmp"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// These actions put a saved or linked game on screen. Each asks the dealer which, and shows that.

// An Opening is a game of the default kind that the loader began before the engine arrived.
type Opening struct {
	Seed    card.Seed // "" if there is none
	Moves   string
	Elapsed time.Duration
	RowDone bool // its last move ended the row, so new cards are due
}

// Start opens the table at the page's fragment, or takes over an opening.
type Start struct {
	Fragment string
	Opening  Opening
	// Note is what the tab gave SetNote before a reload.
	Note string
}

func (a Start) apply(t *Table) {
	t.follow(a.Fragment, a.Opening)
	if note, ok := parseReplayNote(a.Note, t.store.Parser); ok {
		t.Match.restore(note)
	}
}

// Follow opens a link.
type Follow struct{ Fragment string }

func (a Follow) apply(t *Table) { t.follow(a.Fragment, Opening{}) }

func (t *Table) follow(fragment string, opening Opening) {
	t.setPanel(nil)
	t.Notice = "" // It may be about the link that this one corrects.
	link, err := t.games.Catalog().ParseLink(fragment)
	switch {
	case err != nil:
		t.Notice.add(words.BadLink.With("cause", words.Cause(err)))
		if t.Match == nil {
			t.show(t.dealer.ofKind(link.Kind()))
		}
	case opening.Seed != "":
		t.show(t.dealer.forOpening(opening))
		if t.Match.Entry.Seed == opening.Seed && opening.RowDone {
			t.Match.showDeal(t.situation().Pace)
		}
	default:
		t.show(t.dealer.forLink(link))
	}
	if link.BadRival != nil {
		t.Notice.add(words.BadChallenge.With("cause", words.Cause(link.BadRival)))
	}
	link.Lang = words.LanguageOf(link.Lang)
	if link.Coach || link.Lang != "" {
		t.editChoices(func(c *save.Chosen) {
			c.Coach = c.Coach || link.Coach
			c.Language = cmp.Or(link.Lang, c.Language)
		})
	}
	t.address.keepLink(fragment, link)
}

// Switch moves to another kind of game. The one that is left waits in its slot.
type Switch struct{ Kind replay.Kind }

func (a Switch) apply(t *Table) {
	if a.Kind != t.Match.Entry.Kind() || t.Match.Replay != nil {
		t.show(t.dealer.ofKind(a.Kind))
	}
}

// LeaveDaily goes back to the ordinary game of the same kind.
type LeaveDaily struct{}

func (LeaveDaily) apply(t *Table) {
	t.setPanel(nil)
	t.show(t.dealer.inSlot(save.Slot(t.Match.Entry.Kind())))
}

// Undo brings back the game that the one on screen replaced.
type Undo struct{ aimed }

func (Undo) apply(t *Table) {
	if t.CanUndo {
		t.store.Slots.Undo(t.Match.Entry.Slot())
		t.dealer.presets.undo(t.Match.Entry.Kind())
		t.reload()
	}
}
