package save

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"testing"
	"unicode/utf16"

	"cardtable/internal/replay"
)

func toUTF16(text string, order binary.AppendByteOrder) (file []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		file = order.AppendUint16(file, unit)
	}
	return file
}

func TestResavedBackupsImportTheSame(t *testing.T) {
	file := fixture(t, "v1-backup.json")
	text := string(file)
	var fields map[string]any
	if err := json.Unmarshal(file, &fields); err != nil {
		t.Fatal(err)
	}
	fields["note"] = "from my old phone"
	reordered, err := json.Marshal(fields)
	if err != nil {
		t.Fatal(err)
	}
	for name, variant := range map[string][]byte{
		"byte-order mark":    []byte("\uFEFF" + text),
		"CRLF and spaces":    []byte(strings.NewReplacer("\n", "\r\n", "\t", "    ").Replace(text)),
		"sorted and compact": reordered,
		"UTF-16LE":           toUTF16("\uFEFF"+text, binary.LittleEndian),
		"UTF-16BE":           toUTF16("\uFEFF"+text, binary.BigEndian),
		"UTF-16LE, no mark":  toUTF16(text, binary.LittleEndian),
		"UTF-16BE, no mark":  toUTF16(text, binary.BigEndian),
	} {
		s := Open(Memory{})
		if _, err := s.Import(variant); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		check(t, name, string(s.Export()), text)
	}
}

func TestOtherFilesAreRefusedWithTheCause(t *testing.T) {
	good := string(fixture(t, "v1-backup.json"))
	edit := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	for _, c := range []struct {
		file string
		want Error
	}{
		{" \n", Error{Problem: FileEmpty}},
		{"\x89PNG\r\n", Error{Problem: NotABackup}},
		{`{"version": "1.0"}`, Error{Problem: NotABackup}},
		{good + strings.Repeat(" ", MaxBackup), Error{Problem: FileTooLarge, Number: 10}},
		{good[:20], Error{Problem: NotJSON, Number: 2}},
		{good + good, Error{Problem: NotJSON, Number: 98}},
		{edit("ë", "\xeb"), Error{Problem: NotText}},
		{`{"history": 7, "format": "cardtable-backup", "version": 2}`, Error{Problem: BackupNewer, Number: 2}},
		{edit(`"version": 1`, `"version": 0`), Error{Problem: BadVersion}},
		{edit(`"muted": true`, `"muted": "yes"`), Error{Problem: WrongType, Key: "settings.muted"}},
		{edit(`"speed": 2`, `"speed": 3`), Error{Problem: BadSettings}},
		{edit(wonLink, wonLink+"h"), Error{Problem: BadGame, Key: "history", Number: 3, Cause: replay.Error{Problem: replay.MovesAfterEnd, Count: 17, At: 16}}},
		{edit(`"started"`, `"begun"`), Error{Problem: BadGame, Key: "inProgress", Number: 1, Cause: Error{Problem: NoStart}}},
		{edit(`"elapsedMs": `, `"elapsedMs": -`), Error{Problem: BadGame, Key: "inProgress", Number: 1, Cause: Error{Problem: BadElapsed, Key: "-60000"}}},
		{edit(`"retired": [`, `"retired": ["| w", `), Error{Problem: BadRetired, Number: 1}},
	} {
		storage := Memory{}
		_, err := Open(storage).Import([]byte(c.file))
		check(t, "error", err, error(c.want))
		check(t, "characters stored", size(storage), 0)
	}
}

func TestImportIsAllOrNothingWhenStorageFills(t *testing.T) {
	start, file := Memory{}, fixture(t, "v1-backup.json")
	mustSave(t, Open(start), game(900, wonLink), game(901, "game=war&seed=a"))
	whole := maps.Clone(start)
	if _, err := Open(whole).Import(file); err != nil {
		t.Fatal(err)
	}
	for quota := size(start); quota < size(whole); quota += 7 {
		storage := &faulty{Memory: maps.Clone(start), quota: quota}
		if _, err := Open(storage).Import(file); !errors.Is(err, errCannotWrite) {
			t.Fatalf("with room for %d: %v", quota, err)
		}
		check(t, "storage", storage.Memory, start)
	}
}

func TestImportNeverDropsAGameInProgressSilently(t *testing.T) {
	mine, further, theirs := upto(game(1, wonLink), 2), upto(game(1, wonLink), 5), game(2, "seed=b&moves=h")
	for name, c := range map[string]struct {
		here, there, slot Entry
		added             int
		results           string
		notices           []Notice
	}{
		"only a deal here":  {game(3, "seed=c"), theirs, theirs, 1, "", nil},
		"only a deal there": {mine, game(3, "seed=c"), mine, 0, "", nil},
		"finished here":     {game(3, wonLink), theirs, theirs, 1, "won", nil},
		"further on there":  {mine, further, further, 1, "", nil},
		"further on here":   {further, mine, further, 0, "", nil},
		"finished there":    {mine, game(1, wonLink), game(1, wonLink), 1, "won", nil},
		"daily done there":  {upto(daily(1, 0), 2), daily(2, 0), upto(daily(1, 0), 2), 1, "won", []Notice{DailyOutranked}},
		"another game":      {mine, theirs, mine, 1, "abandoned", []Notice{GameDisplaced}},
		"other moves":       {mine, game(1, "seed=v91&moves=ll"), mine, 0, "", []Notice{GameDiverged}},
	} {
		t.Run(name, func(t *testing.T) {
			storage := Memory{}
			here, there := Open(storage), Open(Memory{})
			mustSave(t, here, c.here)
			mustSave(t, there, c.there)
			mustImport(t, here, there.Export(), c.added)
			checkSlot(t, storage, c.slot)
			check(t, "results", results(here), c.results)
			check(t, "notices", here.TakeNotices(), c.notices)

			once := maps.Clone(storage)
			mustImport(t, here, there.Export(), 0)
			check(t, "storage after a second import", storage, once)
		})
	}
}

func TestImportFinishesAGameAbandonedHere(t *testing.T) {
	here, there := Open(Memory{}), Open(Memory{})
	mustSave(t, here, upto(game(1, wonLink), 2), game(2, "seed=b"))
	mustSave(t, there, game(1, wonLink))
	mustImport(t, here, there.Export(), 1)
	check(t, "results", results(here), "won")
}

func TestImportKeepsSettingsChosenHere(t *testing.T) {
	here, there := Open(Memory{}), Open(Memory{})
	here.SetSettings(Settings{Table: "war"})
	there.SetSettings(Settings{Table: "hilo", Muted: true})
	mustImport(t, here, there.Export(), 0)
	check(t, "with nothing chosen", here.Settings(), Settings{Table: "war", Muted: true})
	here.SetSettings(Settings{Theme: "dark"})
	mustImport(t, here, there.Export(), 0)
	check(t, "with a choice made", here.Settings(), Settings{Theme: "dark"})
}

func FuzzImport(f *testing.F) {
	f.Add(fixture(f, "v1-backup.json"))
	f.Add(toUTF16(string(backupOf(0, 1)), binary.LittleEndian))
	f.Fuzz(func(t *testing.T, file []byte) {
		storage := Memory{}
		s := Open(storage)
		if _, err := s.Import(file); err != nil {
			check(t, "characters stored after an error", size(storage), 0)
			return
		}
		once := maps.Clone(storage)
		mustImport(t, s, file, 0)
		check(t, "storage after a second import", storage, once)

		reloaded, copied := Open(storage), Open(Memory{})
		export := reloaded.Export()
		check(t, "notices", reloaded.TakeNotices(), nil)
		if _, err := copied.Import(export); err != nil {
			t.Fatalf("its own export: %v", err)
		}
		check(t, "the copy's records", copied.Records(), s.Records())
	})
}
