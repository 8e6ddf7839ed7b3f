package table

import (
	"time"

	"cardtable/internal/save"
)

// recordMove follows every change to the game.
func (t *Table) recordMove() {
	if t.Replay != nil {
		return
	}
	t.runClock()
	t.save()
	t.markLast()
	if t.over() {
		// So that a reload shows the result, and the link can deal it afresh.
		t.tidyAddress()
	}
}

func (t *Table) save() {
	t.Game.Elapsed = t.Elapsed().Truncate(time.Millisecond)
	t.store.Save(t.Game)
	t.collectNotices()
}

// leave saves the time of the game on screen as it goes out of sight.
func (t *Table) leave() {
	if t.hasGame() && !t.catchUp() && t.live() {
		t.save()
	}
}

// Refresh takes up what another tab has stored.
func (t *Table) Refresh() {
	t.Settings = t.store.Settings()
	t.catchUp()
}

// catchUp reports whether another tab has moved the game on, and shows its
// version if so. A press that was meant for the old cards must then be dropped.
func (t *Table) catchUp() bool {
	slot := t.Game.Slot()
	if t.Replay != nil || !t.store.Changed(slot) {
		return false
	}
	stored, found := t.store.Load(slot)
	t.collectNotices()
	switch {
	case !found:
		t.reopen()
	case stored.ID == t.Game.ID && progress(stored) <= progress(t.Game):
		t.Game.Coached = t.Game.Coached || stored.Coached
		t.clock.banked += max(0, stored.Elapsed-t.Elapsed())
		return false
	default:
		t.show(stored)
	}
	t.tidyAddress()
	return true
}

// progress orders the states of one game, with a half-made flip as half a move.
func progress(game save.Game) int {
	if game.Turned != [2]bool{} {
		return 2*game.Moves() + 1
	}
	return 2 * game.Moves()
}

// Records returns the records of every set of rules played.
func (t *Table) Records() []save.Record {
	defer t.collectNotices()
	return t.store.Records()
}

// Export returns a backup of everything stored.
func (t *Table) Export() []byte {
	defer t.collectNotices()
	t.leave()
	return t.store.Export()
}

// Import merges a backup, and says in the notice how that went.
func (t *Table) Import(file []byte) {
	t.leave()
	t.DismissNotice()
	added, err := t.store.Import(file)
	switch {
	case err != nil:
		t.Notify("Nothing was imported: " + err.Error() + ".")
		return
	case added == 0:
		t.Notify("The backup has nothing new: all its games are here already.")
	default:
		t.Notify("The backup was imported: " + Count(added, "game") + " added.")
	}
	t.reopen()
}

// Erase removes everything that the games have stored, and starts afresh.
func (t *Table) Erase() {
	t.DismissNotice()
	if err := t.store.Erase(); err != nil {
		t.Notify("Not everything could be erased: " + err.Error() + ".")
	} else {
		t.Notify("Your games, records and settings were erased.")
	}
	t.reopen()
}

// reopen drops the game on screen, unsaved, and takes everything from the store again.
func (t *Table) reopen() {
	t.hilo, t.war = nil, nil
	t.Settings = t.store.Settings()
	t.resume(t.Game.Slot())
	t.tidyAddress()
}
