package save_test

import (
	"encoding/json"
	"strings"
	"testing"

	"cardtable/internal/replay"
	. "cardtable/internal/save"
)

func TestResavedBackupsImportTheSame(t *testing.T) {
	text := fixture(t, "v1-backup.json")
	var fields map[string]any
	if err := json.Unmarshal([]byte(text), &fields); err != nil {
		t.Fatal(err)
	}
	fields["note"], fields["tags"] = "from my old phone", []string{"cards"}
	reordered, err := json.Marshal(fields)
	if err != nil {
		t.Fatal(err)
	}
	want := fresh()
	want.mustMerge(t, text, Ask)
	for name, variant := range map[string]string{
		"CRLF and spaces":    strings.NewReplacer("\n", "\r\n", "\t", "    ").Replace(text),
		"sorted and compact": string(reordered),
		"capitals in keys":   strings.NewReplacer(`"history"`, `"History"`, `"link"`, `"Link"`).Replace(text),
	} {
		b := fresh()
		b.mustMerge(t, variant, Ask)
		check(t, name, b.export(), want.export())
	}
}

func TestOtherFilesAreRefusedWithTheCause(t *testing.T) {
	good := fixture(t, "v1-backup.json")
	edit := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	entry := func(list string, n int, cause error) Error {
		return Error{Problem: BadEntry, Key: list, Number: n, Cause: cause}
	}
	for _, c := range []struct {
		file string
		want Error
	}{
		{" \n", Error{Problem: FileEmpty}},
		{"\uFFFDPNG\r\n", Error{Problem: NotABackup}},
		{`{"version": "1.0"}`, Error{Problem: NotABackup}},
		{`{"history": [{}], "name": "another program"}`, Error{Problem: NotABackup}},
		{good + strings.Repeat(" ", MaxBackup), Error{Problem: FileTooLarge, Number: 50}},
		{good[:36], Error{Problem: NotJSON, Number: 3}},
		{good[:900], Error{Problem: NotJSON, Number: 50}},
		{good + good, Error{Problem: NotJSON, Number: 98}},
		{"{\x00\n\x00", Error{Problem: NotText}},
		{`{"history": 7, "format": "cardtable-backup", "version": 4}`, Error{Problem: BackupNewer, Number: 4}},
		{edit(`"version": 1`, `"version": 0`), Error{Problem: BadVersion, Value: "0"}},
		{edit(`"version": 1`, `"version": "1"`), Error{Problem: QuotedVersion}},
		{edit(`"version": 1,`, ``), Error{Problem: NoVersion}},
		{edit(`"history"`, `"histroy"`), Error{Problem: UnknownList, Value: "histroy"}},
		{edit(`"retired"`, `"retried"`), Error{Problem: UnknownList, Value: "retried"}},
		{edit(`"muted": true`, `"muted": "yes"`), Error{Problem: WrongType, Key: "muted"}},
		{edit(`"speed": 2`, `"speed": 3`), Error{Problem: BadSettings}},
		{edit(wonLink, wonLink+"h"), entry("history", 3, replay.Error{Problem: replay.MovesAfterEnd, Count: 17, At: 16})},
		{edit(`"started"`, `"begun"`), entry("inProgress", 1, Error{Problem: NoStart})},
		{edit(`"elapsedMs": `, `"elapsedMs": -`), entry("inProgress", 1, Error{Problem: BadElapsed, Key: "-60000"})},
		{edit(`"friend"`, `"computer"`), entry("inProgress", 3, Error{Problem: BadHalfMove})},
		{edit(`"retired": [`, `"retired": ["| w", `), entry("retired", 1, Error{Problem: BadRetired})},
		{edit(`"setAside": [`, `"setAside": [{}, `), entry("setAside", 1, Error{Problem: EmptyAside})},
		// What follows the first bad entry is not even read.
		{
			`{"format": "cardtable-backup", "version": 1, "history": [{}, rubbish`,
			entry("history", 1, Error{Problem: NoStart}),
		},
	} {
		_, err := readBackup(c.file, len(c.file))
		check(t, "error", err, error(c.want))
	}
}

func TestLettersThatTheBrowserReplacedAreRefused(t *testing.T) {
	text := strings.Replace(fixture(t, "v1-backup.json"), "ë", "\uFFFD", 1)
	_, err := readBackup(text, len(text)-2)
	check(t, "in place of one byte", err, error(Error{Problem: NotText}))
	_, err = readBackup(text, len(text))
	check(t, "in the file itself", err, nil)
}

func TestImportDropsNoGameInProgressWithoutAsking(t *testing.T) {
	mine, further, theirs := upto(game(1, wonLink), 2), upto(game(1, wonLink), 5), game(2, "seed=b&moves=h")
	for name, c := range map[string]struct {
		here    Entry
		there   []Entry
		slot    Entry
		results string
		report  Report
	}{
		"only a deal here":  {game(3, "seed=c"), []Entry{theirs}, theirs, "", Report{Added: 1}},
		"only a deal there": {mine, []Entry{game(3, "seed=c")}, mine, "", Report{}},
		"finished here":     {game(3, wonLink), []Entry{theirs}, theirs, "w", Report{Added: 1}},
		"further on there":  {mine, []Entry{further}, further, "", Report{Added: 1}},
		"further on here":   {further, []Entry{mine}, further, "", Report{}},
		"finished there":    {mine, []Entry{game(1, wonLink)}, game(1, wonLink), "w", Report{Added: 1}},
		"abandoned there":   {mine, []Entry{mine, game(3, "seed=c")}, mine, "", Report{}},
		"daily done there": {
			upto(daily(1, 0), 2), []Entry{daily(2, 0)}, upto(daily(1, 0), 2), "w",
			Report{Added: 1, Recounted: []replay.Date{firstDate}},
		},
		"daily done here": {
			daily(1, 0), []Entry{upto(daily(2, 0), 2)}, daily(1, 0), "w",
			Report{AlreadyPlayed: []replay.Date{firstDate}},
		},
		"another game": {mine, []Entry{theirs}, mine, "", Report{Asks: true, Conflicts: []Conflict{{mine, theirs}}}},
		"other moves": {
			mine, []Entry{game(1, "seed=v91&moves=ll")}, mine, "",
			Report{Asks: true, Conflicts: []Conflict{{mine, game(1, "seed=v91&moves=ll")}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			here, file := fresh().save(c.here), fresh().save(c.there...).export()
			check(t, "report", here.mustMerge(t, file, Ask), c.report)
			check(t, "slot", here.reopen().slot(c.slot.Slot()), c.slot)
			check(t, "results", here.results(), c.results)
			once := here.export()
			check(t, "added again", here.mustMerge(t, file, Ask).Added, 0)
			check(t, "after a second import", here.export(), once)
		})
	}
}

func TestImportFinishesAGameAbandonedHere(t *testing.T) {
	here := fresh().save(upto(game(1, wonLink), 2), game(2, "seed=b&moves=h"))
	here.mustMerge(t, fresh().save(game(1, wonLink)).export(), Ask)
	check(t, "results", here.results(), "w")
}

func TestAGameFinishedAnotherWayThereGoesOnHere(t *testing.T) {
	here := fresh().save(game(1, "seed=v91&moves=l"))
	here.mustMerge(t, fresh().save(game(1, wonLink)).export(), Ask)
	check(t, "moves", here.slot("hilo").Moves, "l")
	check(t, "results", here.save(game(2, wonLink)).results(), "waw")
}

func TestTheDailyFinishedFirstCountsOnBothSides(t *testing.T) {
	early, late := fresh().save(daily(2, 0)), fresh().save(daily(1, 0))
	check(t, "recounted here", early.mustMerge(t, late.export(), Ask).Recounted, nil)
	check(t, "recounted there", late.mustMerge(t, early.export(), Ask).Recounted, []replay.Date{firstDate})
	for _, b := range []tab{early, late} {
		check(t, "attempt", Counted(b.Dailies())[DailySlot("hilo", firstDate)].ID, daily(2, 0).ID)
	}
}

func FuzzImport(f *testing.F) {
	f.Add(fixture(f, "v1-backup.json"))
	f.Add(fixture(f, "v2-backup.json"))
	f.Add(fixture(f, "v3-backup.json"))
	f.Fuzz(func(t *testing.T, file string) {
		b := fresh()
		if _, err := b.merge(file, Theirs); err != nil {
			check(t, "values stored after an error", len(b.storage.Memory)+len(b.database.Records), 0)
			return
		}
		reloaded, copied := b.reopen(), fresh()
		copied.mustMerge(t, reloaded.export(), Ask)
		check(t, "notices", reloaded.TakeNotices(), nil)
		check(t, "games in the copy", len(copied.archive().Games), len(b.archive().Games))
		results := b.results()
		b.mustMerge(t, file, Ours)
		check(t, "results after a second import", b.results(), results)
	})
}

func TestImportBringsBackAGameThatWentOnThere(t *testing.T) {
	here := fresh().save(upto(game(1, wonLink), 2), game(2, lostLink))
	here.mustMerge(t, fresh().save(upto(game(1, wonLink), 5)).export(), Ask)
	check(t, "game", here.slot("hilo"), upto(game(1, wonLink), 5))
	check(t, "results", here.results(), "l")
}
