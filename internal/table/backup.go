package table

import (
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// Records returns the records of every set of rules played.
func (t *Table) Records() (records []save.Record) {
	t.act(func() { records = t.store.Records() })
	return records
}

// Export returns a backup of everything stored.
func (t *Table) Export() (file []byte) {
	t.act(func() { file = t.store.Export() })
	return file
}

// Import merges a backup, and says in the notice how that went. A file that
// could not be read is nil.
func (t *Table) Import(file []byte) {
	t.changeStore(func() string {
		if file == nil {
			return words.ImportUnread.String()
		}
		switch added, err := t.store.Import(file); {
		case err != nil:
			return words.ImportFailed.With("cause", words.Cause(err))
		case added == 0:
			return words.ImportNoNews.String()
		default:
			return words.Imported.With("n", added)
		}
	})
}

// Erase removes everything that the games have stored, and starts afresh.
func (t *Table) Erase() {
	t.changeStore(func() string {
		if err := t.store.Erase(); err != nil {
			return words.EraseFailed.With("cause", words.Cause(err))
		}
		return words.Erased.String()
	})
}

// changeStore changes what is stored, and then takes everything from the store again.
func (t *Table) changeStore(apply func() (notice string)) {
	t.act(func() {
		t.Match.stop()
		t.Match.save(t.store)
		t.Match.discard()
		t.Panel, t.Notice = nil, Notice(apply())
		t.Settings = t.store.Settings()
		t.show(t.chooser.inSlot(t.Match.Entry.Slot()))
	})
}
