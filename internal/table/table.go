// Package table runs a sitting: which game is on screen, how its moves are
// paced, timed, saved and put into words. It asks the engines about every rule
// and reaches the browser only through Host, so it is tested with a fake clock.
package table

import (
	"math/rand/v2"
	"strings"
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
	"cardtable/internal/war"
)

// A Host is the world outside the table.
type Host interface {
	// Uptime is a clock that never jumps.
	Uptime() time.Duration
	// Now is the wall clock in Unix milliseconds, and the player's local date.
	Now() (int64, replay.Date)
	// After calls do later, and then draws the table, unless cancelled.
	After(delay time.Duration, do func()) (cancel func())
	// Tick is After for a change to the time alone, which needs only the timer drawn.
	Tick(delay time.Duration, do func()) (cancel func())
	ReducedMotion() bool
	Play(effect sound.Effect)
	SetFragment(fragment string)
}

// A Table is one tab's sitting. The view reads its exported fields, and
// changes them only by calling methods.
type Table struct {
	Scene
	Settings save.Settings
	Notice   string
	// Offer is a game that waits for leave to replace one in progress.
	Offer *save.Game

	host   Host
	store  *save.Store
	random rand.Source

	// The engine of Game; the other one is nil.
	hilo *hilo.Game
	war  *war.Game

	hiloSlot save.Slot // the last one of Higher or Lower on screen, if any
	hidden   bool
	clock    stopwatch
	step     timer
	stepFrom time.Duration
	limiter  sound.Limiter
}

// New returns a table with no game on it yet: call Start.
func New(host Host, store *save.Store, random rand.Source) *Table {
	return &Table{Settings: store.Settings(), host: host, store: store, random: random}
}

// Adjust changes the settings and remembers them.
func (t *Table) Adjust(change func(*save.Settings)) {
	change(&t.Settings)
	t.store.SetSettings(t.Settings)
	t.collectNotices()
}

// SetCoach turns the coach on or off. A game stays marked once it has had help.
func (t *Table) SetCoach(on bool) {
	t.catchUp()
	t.Adjust(func(s *save.Settings) { s.Coach = on })
	if !on {
		// The address may say coach=on, which a reload would obey.
		t.tidyAddress()
	} else if t.hilo != nil && t.live() {
		t.Game.Coached = true
		t.save()
	}
}

// ShowsOdds reports whether the coach is speaking.
func (t *Table) ShowsOdds() bool {
	return t.Game.Kind == replay.HiLo && (t.Settings.Coach || t.Replay != nil && t.Replay.WithOdds)
}

// SetHidden tells the table whether it is out of sight, in a hidden tab or
// under a panel. Time and the computer wait for it to come back.
func (t *Table) SetHidden(hidden bool) {
	if hidden == t.hidden {
		return
	}
	t.catchUp()
	t.hidden = hidden
	t.runClock()
	if hidden {
		// This may be a reload, which must bring back this tab's game and not another's.
		t.markLast()
		t.leave()
	}
	t.playOn()
}

// Notify adds a sentence to the notice.
func (t *Table) Notify(sentence string) {
	if !strings.Contains(t.Notice, sentence) {
		t.Notice = strings.TrimSpace(t.Notice + " " + sentence)
	}
}

// DismissNotice clears the notice.
func (t *Table) DismissNotice() { t.Notice = "" }

func (t *Table) collectNotices() {
	for _, notice := range t.store.TakeNotices() {
		t.Notify(notice)
	}
}

func (t *Table) sound(effect sound.Effect) {
	if !t.Settings.Muted && !t.hidden && t.limiter.Allow(effect, t.host.Uptime()) {
		t.host.Play(effect)
	}
}

func (t *Table) hasGame() bool { return t.hilo != nil || t.war != nil }

func (t *Table) over() bool { return t.hilo != nil && t.hilo.Over() || t.war != nil && t.war.Over() }

// live reports whether the game on screen is being played and can take a move.
func (t *Table) live() bool { return t.Replay == nil && !t.over() }
