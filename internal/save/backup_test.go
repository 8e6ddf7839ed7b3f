package save

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf16"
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
		s := Open(NewMemory())
		if _, err := s.Import(variant); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		check(t, name, string(s.Export()), text)
	}
}

func TestOtherFilesAreRefusedWithTheCause(t *testing.T) {
	good := string(fixture(t, "v1-backup.json"))
	edit := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	for _, c := range [][2]string{
		{" \n", "the file is empty"},
		{"\x89PNG\r\n", "not a Card Table backup"},
		{`{"version": "1.0"}`, "not a Card Table backup"},
		{good + strings.Repeat(" ", MaxBackup), "over 10 MB"},
		{good[:len(good)/2], "cut short"},
		{good + good, "not valid JSON"},
		{edit("ë", "\xeb"), "not UTF-8"},
		{`{"history": 7, "format": "cardtable-backup", "version": 2}`, "newer release (version 2)"},
		{edit(`"version": 1`, `"version": 0`), "version must be 1"},
		{edit(`"muted": true`, `"muted": "yes"`), "settings.muted has the wrong kind of value"},
		{edit(`"speed": 2`, `"speed": 3`), "settings has an unknown"},
		{edit(wonLink, wonLink+"h"), "of history is damaged: moves go on after the end"},
		{edit(`"started"`, `"begun"`), "game 1 of inProgress is damaged: started is missing"},
		{edit(`"elapsedMs": `, `"elapsedMs": -`), "elapsedMs cannot be"},
		{edit(`"retired": [`, `"retired": ["| w", `), "line 1 of retired"},
	} {
		storage := NewMemory()
		if _, err := Open(storage).Import([]byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("error %v, want %q", err, c[1])
		}
		check(t, "characters stored", storage.size(), 0)
	}
}

func TestImportIsAllOrNothingWhenStorageFills(t *testing.T) {
	start, file := NewMemory(), fixture(t, "v1-backup.json")
	mustSave(t, Open(start), game(900, wonLink), game(901, "game=war&seed=a"))
	whole := start.clone()
	if _, err := Open(whole).Import(file); err != nil {
		t.Fatal(err)
	}
	for quota := start.size(); quota < whole.size(); quota += 7 {
		storage := &faulty{Memory: start.clone(), quota: quota}
		if _, err := Open(storage).Import(file); !errors.Is(err, errCannotWrite) {
			t.Fatalf("with room for %d: %v", quota, err)
		}
		check(t, "storage", storage.values, start.values)
	}
}

func TestImportNeverDropsAGameInProgressSilently(t *testing.T) {
	mine, further, theirs := upto(game(1, wonLink), 2), upto(game(1, wonLink), 5), game(2, "seed=b&moves=h")
	for name, c := range map[string]struct {
		here, there, slot Game
		added             int
		results           string
		notices           []string
	}{
		"only a deal here":  {game(3, "seed=c"), theirs, theirs, 1, "", nil},
		"only a deal there": {mine, game(3, "seed=c"), mine, 0, "", nil},
		"finished here":     {game(3, wonLink), theirs, theirs, 1, "won", nil},
		"further on there":  {mine, further, further, 1, "", nil},
		"further on here":   {further, mine, further, 0, "", nil},
		"finished there":    {mine, game(1, wonLink), game(1, wonLink), 1, "won", nil},
		"daily done there":  {upto(daily(1, 0), 2), daily(2, 0), upto(daily(1, 0), 2), 1, "won", []string{outrankedNotice}},
		"another game":      {mine, theirs, mine, 1, "abandoned", []string{displacedNotice}},
		"other moves":       {mine, game(1, "seed=v91&moves=ll"), mine, 0, "", []string{divergedNotice}},
	} {
		t.Run(name, func(t *testing.T) {
			storage := NewMemory()
			here, there := Open(storage), Open(NewMemory())
			mustSave(t, here, c.here)
			mustSave(t, there, c.there)
			mustImport(t, here, there.Export(), c.added)
			checkSlot(t, storage, c.slot)
			check(t, "results", results(here), c.results)
			check(t, "notices", here.TakeNotices(), c.notices)

			once := storage.clone()
			mustImport(t, here, there.Export(), 0)
			check(t, "storage after a second import", storage.values, once.values)
		})
	}
}

func TestImportFinishesAGameAbandonedHere(t *testing.T) {
	here, there := Open(NewMemory()), Open(NewMemory())
	mustSave(t, here, upto(game(1, wonLink), 2), game(2, "seed=b"))
	mustSave(t, there, game(1, wonLink))
	mustImport(t, here, there.Export(), 1)
	check(t, "results", results(here), "won")
}

func TestImportKeepsSettingsChosenHere(t *testing.T) {
	here, there := Open(NewMemory()), Open(NewMemory())
	here.SetSettings(Settings{Table: WarSlot})
	there.SetSettings(Settings{Table: HiLoSlot, Muted: true})
	mustImport(t, here, there.Export(), 0)
	check(t, "with nothing chosen", here.Settings(), Settings{Table: WarSlot, Muted: true})
	here.SetSettings(Settings{Theme: "dark"})
	mustImport(t, here, there.Export(), 0)
	check(t, "with a choice made", here.Settings(), Settings{Theme: "dark"})
}

func FuzzImport(f *testing.F) {
	f.Add(fixture(f, "v1-backup.json"))
	f.Add(toUTF16(string(backupOf(0, 1)), binary.LittleEndian))
	f.Fuzz(func(t *testing.T, file []byte) {
		storage := NewMemory()
		s := Open(storage)
		if _, err := s.Import(file); err != nil {
			check(t, "characters stored after an error", storage.size(), 0)
			return
		}
		once := storage.clone()
		mustImport(t, s, file, 0)
		check(t, "storage after a second import", storage.values, once.values)

		reloaded, copied := Open(storage), Open(NewMemory())
		export := reloaded.Export()
		check(t, "notices", reloaded.TakeNotices(), nil)
		if _, err := copied.Import(export); err != nil {
			t.Fatalf("its own export: %v", err)
		}
		check(t, "the copy's records", copied.Records(), s.Records())
	})
}
