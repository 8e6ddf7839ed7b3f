package table

import (
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/sound"
)

// A Host is the world outside the table. Each of the table's parts takes only what it needs of it.
type Host interface {
	Timers
	Calendar
	AddressBar
	Device
	// Draw redraws the page, and DrawTime only its timer.
	Draw()
	DrawTime()
}

// Timers measure time, and call functions later.
type Timers interface {
	// Uptime is a clock that never goes back. It may run on while the device sleeps.
	Uptime() time.Duration
	// After calls do later, unless cancelled.
	After(delay time.Duration, do func()) (cancel func())
}

// A Calendar knows the player's date.
type Calendar interface {
	// Now is the wall clock in Unix milliseconds, and the player's local date.
	Now() (int64, replay.Date)
	// StartOfToday is when the local date began, in Unix milliseconds. Not every day has 24 hours.
	StartOfToday() int64
	// UntilTomorrow is how long the local date has left.
	UntilTomorrow() time.Duration
}

// An AddressBar is the tab's address and its history.
type AddressBar interface {
	// SetFragment rewrites the address, and marks its entry of the history. See Follow.
	SetFragment(fragment string)
	// LinkTo is the whole address of a fragment.
	LinkTo(fragment string) string
	// AddBackStep makes the browser's Back come to the address as it is now.
	AddBackStep()
	// SetNote keeps some text for this tab to hand to Start after a reload.
	SetNote(note string)
}

// A Device is the player's phone or computer.
type Device interface {
	ReducedMotion() bool
	Play(effect sound.Effect)
	// Share offers a message to other apps. If it cannot, it tries the clipboard and later calls fallback.
	Share(text, link string, fallback func(copied bool))
	SaveFile(name string, data []byte)
}

// A timer holds at most one pending call, so nothing can be started twice.
type timer struct{ cancel func() }

func (t *timer) pending() bool { return t.cancel != nil }

func (t *timer) set(timers Timers, delay time.Duration, do func()) {
	t.stop()
	t.cancel = timers.After(delay, func() {
		t.cancel = nil
		do()
	})
}

func (t *timer) stop() {
	if t.pending() {
		t.cancel()
		t.cancel = nil
	}
}
