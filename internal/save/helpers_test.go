package save

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save/savetest"

	"github.com/google/go-cmp/cmp"
)

const (
	wonLink   = "seed=v91&moves=hhhlhhlhhhlhlhll"
	lostLink  = "players=2&seed=v190&moves=lhhllhllhhlhhhlhhhllhlhlhllhlh"
	drawnLink = "game=war&ranks=3&seed=v3&moves=3"
	firstDate = replay.Date("2026-03-01")
)

// game returns the game of a link. Games start in the order of their numbers.
func game(number int, link string) Entry {
	played, err := replay.ParseScript(link)
	if err != nil {
		panic(err)
	}
	return Entry{
		Script: played, ID: fmt.Sprintf("g%011d", number), Started: 1_772_000_000_000 + int64(number)*60_000,
		Date: firstDate, Elapsed: time.Minute,
	}
}

func upto(g Entry, moves int) Entry {
	g.Script = g.Upto(moves)
	return g
}

// playedOut returns the game with the guesses of the counter strategy.
func playedOut(g Entry) Entry {
	table := hilo.New(hilo.Options(g.Rules.(replay.HiLo)), g.Seed)
	var guesses []byte
	for {
		out, err := table.Guess(hilo.Counter.Choose(table.View(), nil))
		if err != nil {
			g.Moves = string(guesses)
			return g
		}
		guesses = append(guesses, byte(out.Guess))
	}
}

// daily returns a finished attempt at the deal of so many days after firstDate.
func daily(number, day int) Entry {
	g := game(number, "")
	g.Date, g.Daily = firstDate.AddDays(day), true
	g.Seed = replay.DailySeed(g.Date)
	return playedOut(g)
}

// varied returns a game of typical length; one in 37 is left unfinished.
func varied(number int) Entry {
	g := game(number, "")
	g.Seed, g.Coached = card.Seed(g.ID), number%5 == 0
	g.Elapsed = time.Duration(20_000+number*number*7919%100_000) * time.Millisecond
	if g = playedOut(g); number%37 == 1 {
		return upto(g, 3)
	}
	return g
}

// backupOf returns a backup of the varied games from first up to end.
func backupOf(first, end int) []byte {
	b := backup{Format: backupFormat, Version: version}
	for number := first; number < end; number++ {
		b.History = append(b.History, toBackup(varied(number)))
	}
	return b.encode()
}

func mustSave(t testing.TB, s *Store, games ...Entry) {
	t.Helper()
	for _, g := range games {
		if !s.Save(g) {
			t.Fatalf("Save refused %+v", g)
		}
	}
}

func mustImport(t testing.TB, s *Store, file []byte, want int) {
	t.Helper()
	if added, err := s.Import(file); err != nil || added != want {
		t.Fatalf("Import = %d, %v; want %d", added, err, want)
	}
}

func check[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func checkSlot(t testing.TB, storage Storage, want Entry) {
	t.Helper()
	got, _ := Open(storage).Load(want.Slot())
	check(t, "the slot", got, want)
}

// results lists the recent results of every record, newest first.
func results(s *Store) string {
	var words []string
	for _, record := range s.Records() {
		for _, e := range record.Recent {
			words = append(words, []string{"won", "lost", "drawn", "abandoned"}[e.Result])
		}
	}
	return strings.Join(words, " ")
}

func played(s *Store) (games int) {
	for _, record := range s.Records() {
		games += record.Played
	}
	return games
}

type Memory = savetest.Memory

func size(m Memory) (characters int) {
	for key, value := range m {
		characters += len(key) + len(value)
	}
	return characters
}

var errRefused = errors.New("refused")

// A faulty storage can be blocked or limited, and lets a test act before each call.
type faulty struct {
	Memory
	blocked bool
	quota   int // in characters; 0 for none
	before  func()
}

func (f *faulty) enter() error {
	if f.before != nil {
		f.before()
	}
	if f.blocked {
		return errRefused
	}
	return nil
}

func (f *faulty) Get(key string) (string, bool, error) {
	if err := f.enter(); err != nil {
		return "", false, err
	}
	return f.Memory.Get(key)
}

func (f *faulty) Set(key, value string) error {
	if err := f.enter(); err != nil {
		return err
	}
	growth := len(key) + len(value)
	if old, found := f.Memory[key]; found {
		growth -= len(key) + len(old)
	}
	if f.quota > 0 && size(f.Memory)+growth > f.quota {
		return errRefused
	}
	return f.Memory.Set(key, value)
}

func (f *faulty) Remove(key string) error {
	if err := f.enter(); err != nil {
		return err
	}
	return f.Memory.Remove(key)
}

func (f *faulty) Keys() ([]string, error) {
	if err := f.enter(); err != nil {
		return nil, err
	}
	return f.Memory.Keys()
}
