// Package tabletest opens tables with every game plugged in, on a fake clock
// and storage, for tests.
package tabletest

import (
	"math/rand/v2"
	"testing"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/save/savetest"
	"cardtable/internal/table"
	"cardtable/internal/table/hilotable"
	"cardtable/internal/table/wartable"
)

// Deals from the engines' vectors.
const (
	HiLoLink  = "seed=v91"
	HiLoMoves = "hhhlhhlhhhlhlhll"
	KnownRow  = "seed=v190"          // 7S AH 6H QS 7H; then 8S 4S 4H
	WarLink   = "game=war&seed=v260" // flips 9 and 10 tie; player 1 wins on flip 38
)

// A Tab is a table with its host and storage.
type Tab struct {
	*table.Table
	*Host
	Storage save.Storage
}

var tabsOpened int64

// New returns a tab that has not started.
func New(storage save.Storage, date replay.Date, fragment string) *Tab {
	tabsOpened++
	host := &Host{Date: date, Fragment: fragment, opened: 1e12 + tabsOpened*1e6}
	plugins := []table.Plugin{hilotable.Plugin, wartable.Plugin}
	return &Tab{table.New(host, save.Open(storage), rand.NewPCG(1, uint64(tabsOpened)), plugins), host, storage}
}

// Open opens a link in a fresh browser.
func Open(fragment string) *Tab { return OpenOn(savetest.Memory{}, "2026-03-07", fragment) }

// OpenOn opens a link in a browser that has the given storage.
func OpenOn(storage save.Storage, date replay.Date, fragment string) *Tab {
	b := New(storage, date, fragment)
	b.Start(fragment, "")
	return b
}

// Another opens a second tab, or reloads after a crash: b gets no warning.
func (b *Tab) Another() *Tab { return OpenOn(b.Storage, b.Date, b.Fragment) }

// Play is the page's play().
func (b *Tab) Play(move string) { b.Table.Play(move) }

// Entry is the game on screen.
func (b *Tab) Entry() save.Entry { return b.Match.Snapshot() }

// SetCoach turns the coach on or off.
func (b *Tab) SetCoach(on bool) { b.Adjust(func(s *save.Settings) { s.Coach = on }) }

// ToggleAuto presses Auto, or Play back.
func (b *Tab) ToggleAuto() { b.Press((*table.Match).ToggleAuto) }

// Asking reports whether an Offer is open.
func (b *Tab) Asking() bool {
	_, asking := b.Panel.(table.Offer)
	return asking
}

// Played counts the games in the records.
func (b *Tab) Played() (games int) {
	for _, record := range b.Records() {
		games += record.Played
	}
	return games
}

// Same fails the test if got is not want.
func Same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
