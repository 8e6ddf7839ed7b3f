package table

import "slices"

// Press is a person's press of one of the game's own controls.
type Press struct {
	aimed
	Input Input
}

func (a Press) apply(t *Table) {
	m := t.Match
	// A game that is over still gets the press, which may hurry its last card.
	if m.Replay == nil && !m.atLimit() {
		m.accept(m.Driver.Press(a.Input, t.situation()))
	}
}

// Play is the page's global play(). It moves at once, with no animation or guard.
type Play struct{ Input Input }

func (a Play) apply(t *Table) {
	m := t.Match
	if !m.Live() || !slices.Contains(m.Game.Hooks, a.Input) {
		return
	}
	now := t.situation()
	now.Pace = Instant
	now.Step = Step{}
	m.accept(m.Driver.Press(a.Input, now))
}

// wake is the pacer's timer: a step has lasted long enough, or a cue is due.
type wake struct {
	automatic
	aimed
}

func (wake) apply(t *Table) {
	m := t.Match
	switch {
	case len(m.Pacer.queue) > 0:
		m.Pacer.advance()
	case !m.saves() || !t.store.Slots.Follows(m.Entry.Slot()):
		m.accept(m.Driver.Move(m.Pacer.cue.Move, t.situation()))
	}
}

// Refresh takes up what other tabs have saved, and what the database has answered.
type Refresh struct{ automatic }

func (Refresh) apply(*Table) {} // Every action does that.

// Retell has the game's sentences written again, after a change of language.
type Retell struct{ automatic }

func (Retell) apply(t *Table) { t.Match.rest() }

// Hide says that the tab is out of sight. Time and the computer wait for it, as they do for a panel.
type Hide struct{ automatic }

func (Hide) apply(t *Table) {
	t.hidden = true
	if t.Match.saves() { // The tab may be reloading, and should come back to this game.
		t.dealer.remember(t.Match.Entry.Slot())
	}
}

// Reveal says that the tab is in sight again.
type Reveal struct{}

func (Reveal) apply(t *Table) {
	t.hidden = false
	slot := t.Match.Entry.Slot()
	if t.Match.saves() && t.dealer.holdsOldDaily(slot) { // The tab was left overnight.
		t.show(t.dealer.inSlot(slot))
	}
}
