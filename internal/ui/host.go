package ui

import (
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

func (host) Now() (int64, replay.Date) {
	now, date := browser.Now()
	return now, replay.Date(date)
}

func (h host) After(delay time.Duration, do func()) (cancel func()) {
	return browser.After(delay, func() { h.app.do(do) })
}

func (h host) Tick(delay time.Duration, do func()) (cancel func()) {
	return browser.After(delay, func() {
		do()
		h.app.timer.Update()
	})
}

func (h host) Play(effect sound.Effect) {
	// A sound is synthesised when first played, which must not hold up the card.
	browser.After(0, func() {
		h.app.speaker.Play(effect.String(), sound.SampleRate, func() []float32 { return sound.Render(effect) })
	})
}
