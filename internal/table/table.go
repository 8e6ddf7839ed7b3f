// Package table is what all the games share: which one is open, and how it is
// paced, timed and saved. Each game plugs in from a package of its own. The
// table reaches the browser only through Host, so it is tested with a fake clock.
package table

import (
	"math/rand/v2"
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
	"cardtable/internal/words"
)

// A Host is the world outside the table.
type Host interface {
	// Uptime is a clock that never goes back. It may run on while the device sleeps.
	Uptime() time.Duration
	// Now is the wall clock in Unix milliseconds, and the player's local date.
	Now() (int64, replay.Date)
	// UntilTomorrow is how long the local date has left.
	UntilTomorrow() time.Duration
	// After calls do later, unless cancelled.
	After(delay time.Duration, do func()) (cancel func())
	ReducedMotion() bool
	Play(effect sound.Effect)
	SetFragment(fragment string)
	// AddBackStep makes the browser's Back come to the address as it is now.
	AddBackStep()
	// SetNote keeps some text for this tab to hand to Start after a reload.
	SetNote(note string)
	// Draw redraws the page, and DrawTime only its timer.
	Draw()
	DrawTime()
}

// A Table is the state of one browser tab. The view reads its exported fields,
// and changes them only by calling its methods.
type Table struct {
	Match    *Match
	Settings save.Settings
	Notice   Notice
	// Panel is what covers the table: nil, an Offer, a Merge, an Invitation, or any value that the view chooses.
	Panel any

	host    Host
	store   *save.Store
	random  rand.Source
	plugins []Plugin
	chooser chooser
	address address
	limiter sound.Limiter
	work    timer // the next slice of Meanwhile
	hidden  bool  // the tab is out of sight
}

// New returns a table with no game on it yet: call Start.
func New(host Host, store *save.Store, random rand.Source, plugins []Plugin) *Table {
	return &Table{
		host: host, store: store, random: random, plugins: plugins,
		chooser: chooser{host: host, store: store, random: random, setups: &setups{store: store}},
		address: address{host: host},
	}
}

// change is the one way in which the table changes. It reports whether more
// than apply made a difference to the page.
func (t *Table) change(apply func()) (news bool) {
	t.store.Sync()
	before := t.Settings
	t.Settings = t.store.Choices.Get().Settings
	news = t.catchUp() || t.Settings != before
	apply()
	t.Match.runAndSave(t.store.Slots, t.inSight(), t.hidden)
	t.store.Sync()
	t.address.update(t.Match, t.Settings)
	for _, notice := range t.store.TakeNotices() {
		t.Notice.add(words.StoreNotices[notice].String())
		news = true
	}
	if t.Match.reachedLimit() {
		t.Notice.add(words.MoveLimit.With("n", replay.MaxMoves))
	}
	return news
}

// act is a change that the player asked for. It gives this tab the lead in its
// game, and makes that the one that the next visit opens.
func (t *Table) act(apply func()) {
	t.change(func() {
		apply()
		if m := t.Match; m.saves() {
			t.store.Slots.Lead(m.Entry.Slot())
			t.chooser.remember(m.Entry.Slot())
		}
	})
	t.host.Draw()
}

// catchUp takes up what another tab has saved, and reports whether that put a
// new Match on the table. The stored game always wins, so tabs cannot stay apart.
func (t *Table) catchUp() bool {
	m := t.Match
	if m == nil || m.Replay != nil {
		return false
	}
	if stored, _ := t.store.Slots.Load(m.Entry.Slot()); m.absorb(stored) {
		return false
	}
	m.discard()
	t.show(t.chooser.inSlot(m.Entry.Slot()))
	return true
}

// show is the one way in which a game gets on screen.
func (t *Table) show(c choice) {
	if old := t.Match; old != nil {
		old.leave(t.store.Slots)
		if old.Entry.ID == c.entry.ID && old.saves() {
			c.entry.Elapsed = old.Clock.Elapsed // the choice was read a moment before that save
		}
	}
	if _, today := t.host.Now(); c.entry.IsDailyDeal(today) && (c.watch || !c.entry.Daily) {
		t.store.Slots.MarkSeen(c.entry)
	}
	t.Match = newMatch(t, c)
	t.address.forgetLink()
	if _, asking := t.Panel.(Offer); asking {
		t.Panel = nil
	}
	if c.panel != nil {
		t.Panel = c.panel
	}
}

func (t *Table) inSight() bool { return !t.hidden && t.Panel == nil }

// Press makes a move, or does anything else to the game on screen. It is dropped
// if another tab has moved the game on, since it was meant for the old cards.
func (t *Table) Press(press func(*Match)) {
	meantFor := t.Match
	t.act(func() {
		if t.Match == meantFor {
			press(t.Match)
		}
	})
}

// Play makes the named move at once, if it is legal. It serves the page's global play().
func (t *Table) Play(move string) {
	t.act(func() {
		if t.Match.Live() {
			t.Match.Driver.Play(move)
		}
	})
}

// Refresh takes up what other tabs have saved, and what the database has answered.
func (t *Table) Refresh() {
	t.change(func() {})
	t.host.Draw()
}

// Adjust changes the settings and remembers them.
func (t *Table) Adjust(edit func(*save.Settings)) {
	t.act(func() {
		edit(&t.Settings)
		t.store.Choices.Edit(func(c *save.Chosen) { c.Settings = t.Settings })
	})
}

// SetHidden says whether the tab is out of sight. Time and the computer wait
// for it, as they do for a panel.
func (t *Table) SetHidden(hidden bool) {
	if hidden {
		t.change(func() {
			if t.hidden = true; t.Match.saves() { // it may be reloading
				t.chooser.remember(t.Match.Entry.Slot())
			}
		})
	} else {
		t.act(func() {
			if t.hidden = false; t.Match.saves() && t.chooser.holdsOldDaily(t.Match.Entry.Slot()) { // the tab was left overnight
				t.show(t.chooser.inSlot(t.Match.Entry.Slot()))
			}
		})
	}
}

// SetPanel covers the table with a panel or, given nil, uncovers it. Closing
// an Offer declines it.
func (t *Table) SetPanel(panel any) {
	t.act(func() {
		if _, asking := t.Panel.(Offer); asking {
			t.address.forgetLink()
		}
		t.Panel = panel
	})
}

// DismissNotice clears the notice.
func (t *Table) DismissNotice() { t.act(func() { t.Notice = "" }) }
