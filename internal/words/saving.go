package words

import "cardtable/internal/save"

// StoreNotices are the store's notices in words.
var StoreNotices = map[save.Notice]Message{
	save.CannotSave:     "Your games cannot be saved: this browser's storage is blocked or full. You can play on, and export a backup before you leave.",
	save.Damaged:        "Some saved data was damaged. What could be read is kept; the rest is set aside and goes into your backups.",
	save.Newer:          "Some saved data is from a newer release of Card Table and is left untouched, so your play may not be saved. Reload to update.",
	save.GameDisplaced:  "A game in progress in the backup clashed with one here. The one here goes on; the other is in the records as abandoned.",
	save.GameDiverged:   "The backup has one of your games in progress with different moves. The one here goes on.",
	save.DailyOutranked: "A daily deal in progress here is finished in the backup, and that attempt is the one that counts.",
}

var saveCauses = map[save.Problem]Message{
	save.StorageFull:    "this browser's storage is blocked or full",
	save.StorageBlocked: "this browser's storage is blocked",
	save.StorageNewer:   "the saved games here are from a newer release; reload to update",
	save.FileTooLarge:   "the file is over {n} MB",
	save.FileEmpty:      "the file is empty",
	save.NotABackup:     "the file is not a Card Table backup",
	save.NotText:        "the file is not UTF-8 or UTF-16 text",
	save.NotJSON:        "the file is cut short or is not valid JSON, at line {n}",
	save.BackupNewer:    "the backup is from a newer release (version {n}); reload to update",
	save.BadVersion:     "version must be 1, not {n}",
	save.WrongType:      "{key} has the wrong kind of value",
	save.BadSettings:    "settings has an unknown table, theme or speed",
	save.BadGame:        "game {n} of {key} is damaged: {cause}",
	save.BadRetired:     "line {n} of retired is damaged",
	save.NoStart:        "started is missing",
	save.BadElapsed:     "elapsedMs cannot be {key}",
	save.BadID:          "id must be letters and digits, not {value}",
	save.NoSeed:         "its link needs a seed",
	save.BadDate:        "date must be YYYY-MM-DD, not {value}",
	save.BadOpponent:    "opponent {value} is unknown",
	save.NotThatDaily:   "daily is set, but it is not that date's deal with the standard rules",
}

func saveCause(err save.Error) string {
	var cause string
	if err.Cause != nil {
		cause = Cause(err.Cause)
	}
	return saveCauses[err.Problem].With("key", err.Key, "value", quote(err.Value), "n", err.Number, "cause", cause)
}
