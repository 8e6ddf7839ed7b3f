package apptest

import (
	"testing"

	"cardtable/internal/ui/uitest"
)

func TestEachAnswerToErase(t *testing.T) {
	tab := Open(t, hiloLink)
	tab.play(hiloMoves)
	tab.Storage.Memory["neighbour"] = "theirs"
	tab.Press("Mute", "Menu", "Backup", "Erase everything", "Keep them")
	tab.Expect("panel", tab.Panel(), "Backup")
	tab.Press("Erase everything", "Close")
	tab.Expect("played", tab.played(), "1")

	tab.Press("Menu", "Backup", "Erase everything", "Erase")
	tab.Expect("notice", tab.Notice(), "Your games, records and settings were erased.")
	tab.Expect("result", tab.Shows("#winOverlay"), false)
	tab.Expect("muted", tab.Attr("#mute", "aria-pressed"), "false")
	tab.Expect("played", tab.played(), "0")
	tab.Expect("another site's key", tab.Storage.Memory["neighbour"], "theirs")
}

func TestABackupCarriesGamesToAnotherBrowserOnce(t *testing.T) {
	here := Open(t, warLink)
	here.flips(38)
	here.Follow(knownRow)
	here.play("lh")
	backup := here.export()
	here.Expect("name", here.Outbox.FileName, "card-table-2026-03-07.json")

	there := Open(t, "")
	there.importFile(backup)
	there.Expect("notice", there.Notice(), "The backup was imported: 2 games added.")
	there.Expect("card", there.row()[2], "Six of hearts")
	there.importFile(backup)
	there.ExpectIn(there.Notice(), "nothing new")
	there.Expect("played", there.played(), "1")
}

func TestAFileThatCannotBeImportedSaysWhyAndChangesNothing(t *testing.T) {
	source := Open(t, hiloLink)
	source.play(hiloMoves)
	backup := source.export()
	for cause, file := range map[string]uitest.Object{
		"cut short":      {"text": backup[:len(backup)/2], "size": len(backup) / 2},
		"50 MB":          {"text": backup, "size": 51 << 20},
		"could not read": {"text": backup, "size": len(backup), "unreadable": true},
	} {
		tab := Open(t, "")
		tab.Press("Menu", "Backup")
		tab.Upload("Import a file", file)
		tab.ExpectIn(tab.Notice(), "Nothing was imported", cause)
		tab.Expect("played", tab.played(), "0")
	}
}

func TestEachAnswerToABackupThatConflicts(t *testing.T) {
	source := Open(t, warLink)
	source.flips(38)
	source.Follow(hiloLink)
	source.play("hhh")
	source.Press("Menu", "Dark", "Close")
	for answer, want := range map[string]struct {
		moves         int
		theme, played string
	}{
		"Keep what is here": {1, "light", "1"},
		"Use the backup’s":  {3, "dark", "1"},
		"Close":             {1, "light", "0"},
	} {
		tab := Open(t, knownRow)
		tab.play("l")
		tab.Press("Menu", "Light", "Close")
		tab.importFile(source.export())
		tab.ExpectIn(tab.Text("#panel"), "1 guess here, and 3 guesses in the backup", "Some settings differ.")
		tab.Press(answer)
		tab.Expect(answer+": panel", tab.Panel(), "")
		tab.Expect(answer+": moves", tab.Moves(), want.moves)
		tab.Expect(answer+": theme", tab.PageData("theme"), want.theme)
		tab.Expect(answer+": played", tab.played(), want.played)
	}
}

func TestAConflictOverADailyNamesItsDate(t *testing.T) {
	here, there := Open(t, "seed=daily-2026-03-07"), Open(t, "seed=daily-2026-03-07")
	here.play("h")
	there.play("ll")
	here.importFile(there.export())
	here.ExpectIn(here.Text("#panel"), "The daily deal of 2026-03-07 is in progress on both sides")
}

func TestUsingTheBackupsSideTurnsMuteOff(t *testing.T) {
	source := Open(t, hiloLink)
	source.play("hhh")
	for answer, muted := range map[string]string{"Keep what is here": "true", "Use the backup’s": "false"} {
		tab := Open(t, knownRow)
		tab.play("l")
		tab.Press("Mute")
		tab.importFile(source.export())
		tab.ExpectIn(tab.Text("#panel"), "Some settings differ.")
		tab.Press(answer)
		tab.Expect(answer, tab.Attr("#mute", "aria-pressed"), muted)
	}
}

func TestAnImportShowsItsProgressInItsPanelAndOutside(t *testing.T) {
	source := Open(t, hiloLink)
	source.play(hiloMoves)
	tab := Open(t, "")
	tab.SlowDatabase = true
	tab.importFile(source.export())
	tab.ExpectIn(tab.Text("#panel"), "Importing the backup: 60%")
	tab.Press("Close")
	tab.Expect("bar", tab.Attr("progress", "value"), "60")

	tab.SlowDatabase = false
	tab.Press("Menu")
	tab.Expect("bar at the end", tab.Shows("#importing"), false)
	tab.Expect("panel", tab.Panel(), "Menu")
}
