package table

import (
	"fmt"
	"time"
)

// A stopwatch measures time rather than counting ticks, which browsers delay.
type stopwatch struct {
	banked  time.Duration
	running bool
	since   time.Duration
	tick    timer
}

func (s *stopwatch) reset(elapsed time.Duration) { s.banked, s.running = elapsed, false }

// Elapsed is the time played.
func (t *Table) Elapsed() time.Duration {
	if !t.clock.running {
		return t.clock.banked
	}
	return t.clock.banked + t.host.Uptime() - t.clock.since
}

// runClock starts or stops the clock to suit the table.
func (t *Table) runClock() {
	c := &t.clock
	c.banked = t.Elapsed()
	c.since = t.host.Uptime()
	c.running = t.live() && !t.hidden
	if !c.running {
		c.tick.stop()
		return
	}
	c.tick.set(t.host.Tick(time.Second-c.banked%time.Second, func() {
		t.runClock()
		// Each second, because a crash gives no warning. The store refuses if another tab is ahead.
		t.save()
	}))
}

// ClockText writes a duration as HH:MM:SS.
func ClockText(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
