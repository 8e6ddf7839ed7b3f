package save_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"cardtable/internal/games"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/guessing"
	"cardtable/internal/replay"
	. "cardtable/internal/save"
	"cardtable/internal/save/savetest"
	"cardtable/internal/save/version1"

	"github.com/google/go-cmp/cmp"
)

const (
	wonLink   = "seed=v91&moves=hhhlhhlhhhlhlhll"
	lostLink  = "players=2&seed=v190&moves=lhhllhllhhlhhhlhhhllhlhlhllhlh"
	drawnLink = "game=war&ranks=3&seed=v3&moves=3"
	firstDate = replay.Date("2026-03-01")
)

var catalog = games.All.Catalog()

func (b tab) sync() { b.Batch(func(bool) {}) }

type Memory = savetest.Memory

// game returns the game of a link. Games start in the order of their numbers.
func game(number int, link string) Entry {
	script, err := catalog.ParseScript(link)
	if err != nil {
		panic(err)
	}
	return judged(Entry{
		Script: script, ID: fmt.Sprintf("g%011d", number), Started: 1_772_000_000_000 + int64(number)*60_000,
		Date: firstDate, Elapsed: time.Minute,
	})
}

func judged(g Entry) Entry {
	g, err := Check(g)
	if err != nil {
		panic(err)
	}
	return g
}

func upto(g Entry, moves int) Entry {
	g.Script = g.Upto(moves)
	return judged(g)
}

// playedOut returns the game with the guesses of the counter strategy.
func playedOut(g Entry) Entry {
	for table := hilo.New(hilotable.OptionsOf(g.Rules), g.Seed); !table.Over(); {
		out, _ := table.Guess(guessing.Counter.Choose(table.View().Question(), nil))
		g.Moves += string(rune(out.Guess))
	}
	return judged(g)
}

// daily returns a finished attempt at the deal of so many days after firstDate.
func daily(number, day int) Entry {
	g := game(number, "seed=x")
	g.Date, g.Daily = firstDate.AddDays(day), true
	g.Seed = replay.DailySeed(g.Date)
	return playedOut(g)
}

// A tab is a Store whose database answers when the test lets it.
type tab struct {
	*Store
	storage  *faulty
	database *savetest.Database
}

var now = int64(1_780_000_000_000)

func fresh() tab { return open(Memory{}, Memory{}) }

// open starts as the page does, but lets nothing be answered yet.
func open(storage, records Memory) tab {
	b := tab{storage: &faulty{Memory: storage}, database: &savetest.Database{Records: records}}
	b.Store = Open(b.storage, b.database, catalog, func() (int64, replay.Date) { now++; return now, firstDate }, "tab")
	b.AdoptVersion2()
	version1.Migrate(b.storage, catalog, b.Store)
	b.EndRecordedGames()
	b.sync()
	return b
}

func (b tab) reopen() tab { return open(b.storage.Memory, b.database.Records) }

// reopenCopy opens another browser that has the same data.
func (b tab) reopenCopy() tab {
	return open(maps.Clone(b.storage.Memory), maps.Clone(b.database.Records))
}

func (b tab) settle() tab {
	for b.sync(); b.database.Step(); {
		b.sync()
	}
	return b
}

func (b tab) save(games ...Entry) tab {
	for _, g := range games {
		b.Slots.Save(g)
		b.sync()
	}
	return b
}

func (b tab) slot(slot Slot) Entry {
	g, _ := b.Slots.Load(slot)
	g.Ended, g.Order = 0, 0
	return g
}

func (b tab) archive() (archive Archive) {
	b.Read(func(read Archive, _ error) { archive = read })
	b.settle()
	return archive
}

// results lists the result of every past game, oldest first.
func (b tab) results() (letters string) {
	for _, g := range b.archive().Games {
		letters += string("awld"[g.Result])
	}
	return letters
}

func (b tab) export() (text string) {
	b.settle().Export(func(file []byte, _ error) { text = string(file) })
	b.settle()
	return text
}

func readBackup(text string, size int) (Backup, error) {
	return NewParser(catalog).NewBackupReader(text, size).Result()
}

func (b tab) merge(text string, side Side) (report Report, err error) {
	backup, err := readBackup(text, len(text))
	if err == nil {
		b.Import(backup, side, func(float64) {}, func(r Report, e error) { report, err = r, e })
		b.settle()
	}
	return report, err
}

func (b tab) mustMerge(t testing.TB, text string, side Side) Report {
	t.Helper()
	report, err := b.merge(text, side)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func check[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// The fixtures are what each release wrote. Players have such data, so they must never be regenerated.
func fixture(t testing.TB, name string) string {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func memoryFixture(t testing.TB, name string) (memory Memory) {
	t.Helper()
	if err := json.Unmarshal([]byte(fixture(t, name)), &memory); err != nil {
		t.Fatal(err)
	}
	return memory
}

// A faulty storage can be full, and counts its calls.
type faulty struct {
	Memory
	full  bool
	calls int
}

func (f *faulty) Get(key string) (string, bool, error) {
	f.calls++
	return f.Memory.Get(key)
}

func (f *faulty) Set(key, value string) error {
	if f.calls++; f.full {
		return savetest.ErrRefused
	}
	return f.Memory.Set(key, value)
}
