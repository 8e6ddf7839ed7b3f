package table

import (
	"cardtable/internal/save"
	"cardtable/internal/stats"
	"cardtable/internal/words"
)

// Data is the player's stored data as a whole. Its answers come later, when the database's have.
type Data struct{ table *Table }

// Data returns the table's data.
func (t *Table) Data() Data { return Data{t} }

// A Merge is the panel that asks which side stays where a backup conflicts with what is here.
type Merge struct {
	save.Report
	backup save.Backup
}

// Records gives the records of every set of rules played.
func (d Data) Records(done func([]stats.Record)) {
	d.table.act(func() { d.table.store.Read(func(archive save.Archive) { done(stats.Records(archive.Games)) }) })
}

// Export gives a backup of everything stored.
func (d Data) Export(done func(file []byte)) {
	t := d.table
	t.act(func() {
		t.store.Export(func(file []byte) {
			if done(file); len(file) > save.MaxBackup {
				d.finish(words.ExportTooLarge.With("n", save.MaxBackup>>20))
			}
		})
	})
}

// A File is a file that the player chose.
type File struct {
	Text   string
	Size   int // in bytes
	Unread bool
}

// Import merges a backup, and says in the notice how that went.
func (d Data) Import(file File) {
	switch backup, err := save.ReadBackup(file.Text, file.Size); {
	case file.Unread:
		d.finish(words.ImportUnread.String())
	case err != nil:
		d.finish(words.ImportFailed.With("cause", words.Cause(err)))
	default:
		d.merge(backup, save.Ask)
	}
}

// Resolve answers the open Merge.
func (d Data) Resolve(side save.Side) {
	if question, asking := d.table.Panel.(Merge); asking {
		d.table.SetPanel(nil)
		d.merge(question.backup, side)
	}
}

func (d Data) merge(backup save.Backup, side save.Side) {
	t := d.table
	t.act(func() {
		t.store.Import(backup, side, func(report save.Report, err error) {
			switch {
			case err != nil:
				d.finish(words.ImportFailed.With("cause", words.Cause(err)))
			case report.Asks:
				t.SetPanel(Merge{report, backup})
			default:
				d.finish(importNotice(backup, side, report))
			}
		})
	})
}

func importNotice(backup save.Backup, side save.Side, r save.Report) string {
	var sentences []string
	say := func(is bool, sentence string) {
		if is {
			sentences = append(sentences, sentence)
		}
	}
	empty, leftOut := len(backup.Games)+len(backup.InProgress) == 0, len(r.Conflicts) > 0 && side != save.Theirs
	say(r.Added > 0, words.Imported.With("n", r.Added))
	say(empty, words.ImportNoGames.String())
	say(r.Added == 0 && !empty && !leftOut && !r.SettingsTaken && len(r.AlreadyPlayed) == 0, words.ImportNoNews.String())
	say(r.SettingsTaken, words.ImportedSettings.String())
	say(r.SettingsConflict && side != save.Theirs, words.KeptSettings.String())
	say(leftOut, words.KeptGames.String())
	say(len(r.Recounted) > 0, words.DailyRecounted.With("dates", words.Dates(r.Recounted), "n", len(r.Recounted)))
	say(len(r.AlreadyPlayed) > 0, words.DailyAlreadyPlayed.With("dates", words.Dates(r.AlreadyPlayed)))
	return words.Sentences(sentences...)
}

// Erase removes everything that the games have stored, and starts afresh.
func (d Data) Erase() {
	t := d.table
	t.act(func() {
		t.Match.discard()
		t.store.Erase(func(err error) {
			if err != nil {
				d.finish(words.EraseFailed.With("cause", words.Cause(err)))
			} else {
				t.act(func() { t.Notice = Notice(words.Erased.String()) })
			}
		})
		t.Panel, t.Settings = nil, save.Settings{}
		t.show(t.chooser.inSlot(t.Match.Entry.Slot()))
	})
}

func (d Data) finish(notice string) {
	d.table.act(func() { d.table.Panel, d.table.Notice = nil, Notice(notice) })
}
