package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// A lookUp is a choice that depends on what the player has done with a deal. The database takes a
// moment to say, and may never answer. So the choice is made at once from what the slots know, and
// made again if the database knows more. Until then, a new game is not saved unless it has begun.
type lookUp struct {
	deal   replay.Script
	known  save.Past
	choose func(save.Past) choice
}

// byPast makes a choice from what is known of a deal, and has the rest looked up once it is shown.
func (d *dealer) byPast(deal replay.Script, choose func(save.Past) choice) choice {
	known := d.store.Known(deal)
	c := choose(known)
	if !known.Attempt().Begun() { // Nothing in the past comes before that.
		c.lookUp = &lookUp{deal, known, choose}
	}
	return c
}

// startLookUp asks the database about the match that has just been shown.
func (t *Table) startLookUp(question *lookUp) {
	m := t.Match
	stored, _ := t.store.Slots.Load(m.Entry.Slot())
	m.tentative = stored.ID != m.Entry.ID
	m.LookingUp = true
	moves := m.Entry.Moves
	t.store.LookUp(question.deal, func(past save.Past) {
		t.Do(pastRead{question: question, past: past, match: m, moves: moves})
	})
}

// pastRead is the database's answer to a lookUp.
type pastRead struct {
	automatic
	question *lookUp
	past     save.Past
	// These were on screen when it was asked.
	match *Match
	moves string
}

func (a pastRead) apply(t *Table) {
	m := t.Match
	known := a.question.known
	isNews := a.past.Watched != known.Watched || len(a.past.Games) > len(known.Games)
	untouched := m == a.match && m.LookingUp && m.Entry.Moves == a.moves
	switch {
	case untouched && isNews:
		link := t.address.link
		t.show(a.question.choose(a.past))
		t.address.link = link
	case isNews && m.Live() && m.Entry.Deal() == a.question.deal:
		m.Entry.Seen = true // Play began before the answer came.
	}
	a.match.LookingUp = false
	a.match.tentative = false
	if untouched && !t.hidden {
		t.takeLead()
	}
}
