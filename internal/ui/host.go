package ui

import (
	"math/rand/v2"
	"time"

	"cardtable/internal/browser"
	"cardtable/internal/replay"
	"cardtable/internal/sound"
)

// host gives the table the real browser.
type host struct{ app *App }

func (host) Uptime() time.Duration       { return browser.Uptime() }
func (host) ReducedMotion() bool         { return browser.ReducedMotion() }
func (host) SetFragment(fragment string) { browser.SetFragment(fragment) }
func (h host) Play(effect sound.Effect)  { h.app.speaker.play(effect) }
func (h host) Draw()                     { h.app.draw() }
func (h host) DrawTime()                 { h.app.drawTime() }

func (host) Now() (int64, replay.Date) {
	now, date := browser.Now()
	return now, replay.Date(date)
}

func (h host) After(delay time.Duration, do func()) (cancel func()) {
	return browser.After(delay, func() { h.app.do(do) })
}

// entropy is Go's global random source, which the browser's crypto seeds.
type entropy struct{}

func (entropy) Uint64() uint64 { return rand.Uint64() }
