package table

import (
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// backups exports, imports and erases the player's data as a whole. The database
// answers later, so each job ends by reporting an action to the table.
type backups struct {
	store    *save.Store
	device   Device
	calendar Calendar
	report   func(Action)
}

// A File is a file that the player chose.
type File struct {
	Text   string
	Size   int  // in bytes
	Unread bool // the browser could not read it
}

func (b *backups) export() {
	_, today := b.calendar.Now()
	b.store.Export(func(file []byte) {
		b.device.SaveFile("card-table-"+string(today)+".json", file)
		if len(file) > save.MaxBackup {
			b.report(jobDone{notice: words.ExportTooLarge.With("n", save.MaxBackup>>20)})
		}
	})
}

// read returns the backup in a file or, if there is none, a notice that says why.
func (b *backups) read(file File) (_ save.Backup, notice string) {
	if file.Unread {
		return save.Backup{}, words.ImportUnread.String()
	}
	backup, err := b.store.Parser.Backup(file.Text, file.Size)
	if err != nil {
		return save.Backup{}, words.ImportFailed.With("cause", words.Cause(err))
	}
	return backup, ""
}

func (b *backups) merge(backup save.Backup, side save.Side) {
	b.store.Import(backup, side, func(report save.Report, err error) {
		switch {
		case err != nil:
			b.report(jobDone{notice: words.ImportFailed.With("cause", words.Cause(err))})
		case report.Asks:
			b.report(Open{MergeQuestion{report, backup}})
		default:
			b.report(jobDone{notice: importNotice(backup, side, report)})
		}
	})
}

func importNotice(backup save.Backup, side save.Side, report save.Report) string {
	empty := len(backup.Games)+len(backup.InProgress) == 0
	leftOut := len(report.Conflicts) > 0 && side != save.Theirs

	var sentences []string
	switch {
	case report.Added > 0:
		sentences = append(sentences, words.Imported.With("n", report.Added))
	case empty:
		sentences = append(sentences, words.ImportNoGames.String())
	case !leftOut && !report.SettingsTaken && len(report.AlreadyPlayed) == 0:
		sentences = append(sentences, words.ImportNoNews.String())
	}
	if report.SettingsTaken {
		sentences = append(sentences, words.ImportedSettings.String())
	}
	if report.SettingsConflict && side != save.Theirs {
		sentences = append(sentences, words.KeptSettings.String())
	}
	if leftOut {
		sentences = append(sentences, words.KeptGames.String())
	}
	if len(report.Recounted) > 0 {
		dates := report.Recounted
		sentences = append(sentences, words.DailyRecounted.With("dates", words.Dates(dates), "n", len(dates)))
	}
	if len(report.AlreadyPlayed) > 0 {
		sentences = append(sentences, words.DailyAlreadyPlayed.With("dates", words.Dates(report.AlreadyPlayed)))
	}
	return words.Sentences(sentences...)
}

func (b *backups) erase() {
	b.store.Erase(func(err error) {
		if err != nil {
			b.report(jobDone{notice: words.EraseFailed.With("cause", words.Cause(err))})
		} else {
			b.report(jobDone{notice: words.Erased.String()})
		}
	})
}
