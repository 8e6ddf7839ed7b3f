package ui

import (
	"math/rand/v2"
	"time"

	"cardtable/internal/browser"
	"cardtable/internal/save"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Host is the world outside the App. cmd/game fills it from package browser,
// which documents each method, and package apptest fills it with fakes.
//
// Focus, layout and animation are not here, because only a real browser can
// test them. Without one, package browser's functions for those do nothing.
type Host struct {
	Clock    Clock
	Address  Address
	Page     Page
	Loader   Loader
	Sharing  Sharing
	Audio    Audio
	Storage  save.Storage
	Database save.Database
	Random   rand.Source
	Formats  func(locale string) words.Formats
}

// A Clock tells the time and sets timers.
type Clock interface {
	Uptime() time.Duration
	Now() (unixMilli int64, date string)
	StartOfToday() (unixMilli int64)
	UntilTomorrow() time.Duration
	After(delay time.Duration, do func()) (cancel func())
}

// An Address is the tab's address bar and its history.
type Address interface {
	Fragment() string
	Marked() bool
	SetFragment(fragment string)
	LinkTo(fragment string) string
	AddBackStep()
	Note() string
	SetNote(note string)
}

// A Page is the document around the component tree.
type Page interface {
	Listen(event string, handle func(app.Event))
	Expose(name string, call func(string))
	SetData(name, value string)
	SetTitle(title string)
	Hidden() bool
	ReducedMotion() bool
}

// A Loader is the script that ran the page before the engine arrived.
type Loader interface {
	Opening() (seed, moves string, elapsed time.Duration, rowDone bool)
	KeptPress() string
	Muted() bool
	Language() (locale, late string)
	Messages() string
	Speak(tag string)
	RetryLanguage()
}

// Sharing passes text and files between the game and the rest of the device.
type Sharing interface {
	Share(text, link string, fallback func(copied bool))
	SaveFile(name string, data []byte)
	ReadFile(file browser.File, done func(text string, ok bool))
}

// Audio plays short sounds.
type Audio interface {
	Wake()
	Prepare(name string, render func() []float32)
	Play(name string)
	Hush()
}
