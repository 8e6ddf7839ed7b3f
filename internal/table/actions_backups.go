package table

import "cardtable/internal/save"

// Export gives the player a backup of everything stored.
type Export struct{}

func (Export) apply(t *Table) { t.backups.export() }

// Import merges a backup, and says in the notice how that went.
type Import struct{ File File }

func (a Import) apply(t *Table) {
	backup, notice := t.backups.read(a.File)
	if notice != "" {
		jobDone{notice: notice}.apply(t)
		return
	}
	t.backups.merge(backup, save.Ask)
}

// Resolve answers the open MergeQuestion.
type Resolve struct{ Side save.Side }

func (a Resolve) apply(t *Table) {
	if question, asking := t.Panel.(MergeQuestion); asking {
		t.setPanel(nil)
		t.backups.merge(question.backup, a.Side)
	}
}

// Erase removes everything that the games have stored, and starts afresh.
type Erase struct{}

func (Erase) apply(t *Table) {
	t.backups.erase()
	t.readChoices()
	t.setPanel(nil)
	t.reload()
}

// jobDone closes the panel, and says how an export, import or erasure went.
type jobDone struct{ notice string }

func (a jobDone) apply(t *Table) {
	t.setPanel(nil)
	t.Notice = Notice(a.notice)
}
