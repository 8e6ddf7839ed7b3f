package ui

import (
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/save/version1"
	"cardtable/internal/sound"
	"cardtable/internal/table"
)

// tableHost gives the table the App's host.
type tableHost struct{ app *App }

func (h tableHost) Uptime() time.Duration             { return h.app.host.Clock.Uptime() }
func (h tableHost) StartOfToday() int64               { return h.app.host.Clock.StartOfToday() }
func (h tableHost) UntilTomorrow() time.Duration      { return h.app.host.Clock.UntilTomorrow() }
func (h tableHost) ReducedMotion() bool               { return h.app.host.Page.ReducedMotion() }
func (h tableHost) SetFragment(fragment string)       { h.app.host.Address.SetFragment(fragment) }
func (h tableHost) AddBackStep()                      { h.app.host.Address.AddBackStep() }
func (h tableHost) SetNote(note string)               { h.app.host.Address.SetNote(note) }
func (h tableHost) Play(effect sound.Effect)          { h.app.speaker.play(effect) }
func (h tableHost) Draw()                             { h.app.draw() }
func (h tableHost) DrawTime()                         { h.app.drawTime() }
func (h tableHost) LinkTo(fragment string) string     { return h.app.host.Address.LinkTo(fragment) }
func (h tableHost) SaveFile(name string, data []byte) { h.app.host.Sharing.SaveFile(name, data) }

func (h tableHost) Share(text, link string, fallback func(copied bool)) {
	h.app.host.Sharing.Share(text, link, func(copied bool) {
		h.app.dispatch(func() { fallback(copied) })
	})
}

func (h tableHost) Now() (int64, replay.Date) {
	now, date := h.app.host.Clock.Now()
	return now, replay.Date(date)
}

func (h tableHost) After(delay time.Duration, do func()) (cancel func()) {
	return h.app.host.Clock.After(delay, func() { h.app.dispatch(do) })
}

// openStore opens the host's storage and database, and takes over what older releases left there.
func (a *App) openStore() *save.Store {
	tab := string(card.RandomSeed(a.host.Random))
	records := database{a, save.WithRetries(a.host.Database, a.host.Clock.After)}
	store := save.Open(a.host.Storage, records, a.games.Catalog(), tableHost{a}.Now, tab)
	store.AdoptVersion2()
	version1.Migrate(a.host.Storage, a.games.Catalog(), store)
	store.EndRecordedGames()
	return store
}

// database is the host's database, with its answers passed to the App's goroutine.
type database struct {
	app   *App
	inner save.Database
}

func (d database) Read(prefix string, done func(lines string, err error)) {
	d.inner.Read(prefix, func(lines string, err error) {
		d.deliver(func() { done(lines, err) })
	})
}

func (d database) Write(records map[string]string, done func(error)) {
	d.inner.Write(records, func(err error) {
		d.deliver(func() { done(err) })
	})
}

func (d database) Clear(done func(error)) {
	d.inner.Clear(func(err error) {
		d.deliver(func() { done(err) })
	})
}

func (d database) deliver(answer func()) {
	d.app.dispatch(func() {
		answer()
		d.app.table.Do(table.Refresh{})
	})
}
