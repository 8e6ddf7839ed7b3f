package table

import "time"

// A worker does a Task in short slices, so that the page is drawn and presses get their turn in between.
type worker struct {
	timers Timers
	timer  timer
}

// after calls do later, unless the worker is stopped or given other work first.
func (w *worker) after(delay time.Duration, do func()) { w.timer.set(w.timers, delay, do) }

// start begins a task, and calls report after each slice of it.
func (w *worker) start(task Task, report func(finished bool)) {
	const slice = 12 * time.Millisecond
	w.after(0, func() {
		end := w.timers.Uptime() + slice
		for task.Step() {
			if w.timers.Uptime() >= end {
				w.start(task, report)
				report(false)
				return
			}
		}
		report(true)
	})
}

func (w *worker) stop() { w.timer.stop() }
