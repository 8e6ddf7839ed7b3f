package table

import (
	"time"

	"cardtable/internal/save"
	"cardtable/internal/stats"
)

// A Panel is what covers the table. It is one of the types in this file, and
// holds whatever had to be read or worked out to show it.
type Panel interface{ isPanel() }

// A PlainPanel is a panel that needs no data of its own.
type PlainPanel int

// The plain panels.
const (
	MenuPanel PlainPanel = iota
	RulesPanel
	OpponentsPanel
	KeysPanel
	SignPanel
	BackupPanel
	EraseQuestion
)

// A SetupPanel is the form that sets up the next game.
type SetupPanel struct {
	// From is where the form starts: the player's own set-up.
	From Setup
	// Forecast is about the rules now in the form. It is nil if the game has none.
	Forecast Forecast
}

// A DailyPanel is the daily deals. The table keeps its Dailies up to date.
type DailyPanel struct{ Dailies Dailies }

// A RecordsPanel is the records of every set of rules played.
type RecordsPanel struct {
	Records []stats.Record
	// Counting is true until the database has answered.
	Counting bool
	// UnderMenu keeps the menu on screen for a moment, so that a quick answer does not flash.
	UnderMenu bool
}

// A ReviewPanel is the review of a finished game.
type ReviewPanel struct {
	Entry save.Entry
	// Review is the game's own type, which only its view reads.
	Review Task
}

// A SharePanel shows what would have been shared, on a device that has no way to share it.
type SharePanel struct {
	Message string
	Copied  bool // it is on the clipboard
}

// A DealQuestion asks before a game is dealt: whether it may replace the
// unfinished one on screen or, if StartsDaily, be the attempt that counts.
type DealQuestion struct {
	StartsDaily bool
	setup       Setup
}

// A MergeQuestion asks which side stays where a backup conflicts with what is here.
type MergeQuestion struct {
	save.Report
	backup save.Backup
}

func (PlainPanel) isPanel()    {}
func (SetupPanel) isPanel()    {}
func (DailyPanel) isPanel()    {}
func (RecordsPanel) isPanel()  {}
func (ReviewPanel) isPanel()   {}
func (SharePanel) isPanel()    {}
func (DealQuestion) isPanel()  {}
func (MergeQuestion) isPanel() {}

// setPanel covers the table or, given nil, uncovers it. Work for the last panel stops.
func (t *Table) setPanel(panel Panel) {
	t.worker.stop()
	t.Panel = panel
}

// A worker does the open panel's Task in short slices, so that the panel shows
// at once and presses get their turn.
type worker struct {
	timers   Timers
	finished func()
	timer    timer
}

// after calls do later, unless the worker is stopped or given other work first.
func (w *worker) after(delay time.Duration, do func()) { w.timer.set(w.timers, delay, do) }

func (w *worker) start(task Task) {
	w.after(0, func() { w.doSlice(task) })
}

func (w *worker) stop() { w.timer.stop() }

func (w *worker) doSlice(task Task) {
	const slice = 12 * time.Millisecond
	end := w.timers.Uptime() + slice
	for task.Step() {
		if w.timers.Uptime() >= end {
			w.start(task)
			return
		}
	}
	w.finished()
}
