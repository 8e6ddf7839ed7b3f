package ui

import (
	"math/rand/v2"
	"time"

	"cardtable/internal/browser"
	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/save/version1"
	"cardtable/internal/sound"
)

// host gives the table the real browser.
type host struct{ app *App }

func (host) Uptime() time.Duration        { return browser.Uptime() }
func (host) ReducedMotion() bool          { return browser.ReducedMotion() }
func (host) SetFragment(fragment string)  { browser.SetFragment(fragment) }
func (host) UntilTomorrow() time.Duration { return browser.UntilTomorrow() }
func (host) AddBackStep()                 { browser.AddBackStep() }
func (host) SetNote(note string)          { browser.SetNote(note) }
func (h host) Play(effect sound.Effect)   { h.app.speaker.play(effect) }
func (h host) Draw()                      { h.app.draw() }
func (h host) DrawTime()                  { h.app.drawTime() }

func (host) Now() (int64, replay.Date) {
	now, date := browser.Now()
	return now, replay.Date(date)
}

func (h host) After(delay time.Duration, do func()) (cancel func()) {
	return browser.After(delay, func() { h.app.do(do) })
}

// openStore opens the browser's storage and database, and takes over what version 1 left there.
func openStore(h host) *save.Store {
	database := browser.Database{Deliver: func(answer func()) {
		h.app.do(func() {
			answer()
			h.app.table.Refresh()
		})
	}}
	store := save.Open(browser.Storage{}, database, h.Now, string(card.RandomSeed(entropy{})))
	version1.Migrate(browser.Storage{}, store)
	return store
}

// entropy is Go's global random source, which the browser's crypto seeds.
type entropy struct{}

func (entropy) Uint64() uint64 { return rand.Uint64() }
