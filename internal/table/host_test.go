package table

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
)

// Deals from the engines' vectors.
const (
	hiloLink  = "seed=v91"
	hiloMoves = "hhhlhhlhhhlhlhll"
	warLink   = "game=war&seed=v260" // flips 9 and 10 tie; player 1 wins on flip 38
)

// A tab is a table with a host whose clock moves only when told to.
type tab struct {
	*Table
	t        *testing.T
	storage  save.Storage
	uptime   time.Duration
	date     replay.Date
	reduced  bool
	fragment string
	sounds   []sound.Effect
	timers   []*fakeTimer
}

type fakeTimer struct {
	due time.Duration
	do  func()
}

var tabsOpened uint64

func open(t *testing.T, fragment string) *tab {
	return openOn(t, save.NewMemory(), "2026-03-07", fragment)
}

func openOn(t *testing.T, storage save.Storage, date replay.Date, fragment string) *tab {
	b := &tab{t: t, storage: storage, date: date, fragment: fragment}
	tabsOpened++
	b.Table = New(fakeHost{b}, save.Open(storage), rand.NewPCG(1, tabsOpened))
	b.Start(fragment, "")
	return b
}

// another opens a second tab, or reloads after a crash: b gets no warning.
func (b *tab) another() *tab { return openOn(b.t, b.storage, b.date, b.fragment) }

type fakeHost struct{ *tab }

func (h fakeHost) Uptime() time.Duration       { return h.uptime }
func (h fakeHost) ReducedMotion() bool         { return h.reduced }
func (h fakeHost) Play(effect sound.Effect)    { h.sounds = append(h.sounds, effect) }
func (h fakeHost) SetFragment(fragment string) { h.fragment = fragment }

func (h fakeHost) Now() (int64, replay.Date) {
	return 1e12 + int64(tabsOpened)*1e6 + h.uptime.Milliseconds(), h.date
}

func (h fakeHost) After(delay time.Duration, do func()) func() {
	timer := &fakeTimer{h.uptime + delay, do}
	h.timers = append(h.timers, timer)
	return func() { h.timers = slices.DeleteFunc(h.timers, func(other *fakeTimer) bool { return other == timer }) }
}

func (h fakeHost) Tick(delay time.Duration, do func()) func() { return h.After(delay, do) }

// wait lets milliseconds pass, running the timers that fall due.
func (b *tab) wait(ms int) {
	end := b.uptime + time.Duration(ms)*time.Millisecond
	for {
		slices.SortStableFunc(b.timers, func(x, y *fakeTimer) int { return int(x.due - y.due) })
		if len(b.timers) == 0 || b.timers[0].due > end {
			b.uptime = end
			return
		}
		next := b.timers[0]
		b.timers, b.uptime = b.timers[1:], max(b.uptime, next.due)
		next.do()
	}
}

func (b *tab) guesses(moves string) {
	for _, letter := range []byte(moves) {
		b.Play(hilo.Guess(letter).String())
	}
}

func (b *tab) flips(count int) {
	for range count {
		b.Play("flip")
	}
}

func (b *tab) winHiLo() {
	for !b.Ended {
		b.Play(hilo.Counter.Choose(b.HiLo.View, nil).String())
	}
}

func (b *tab) played() (games int) {
	for _, record := range b.Records() {
		games += record.Played
	}
	return games
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
