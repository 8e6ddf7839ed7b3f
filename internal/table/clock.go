package table

import "time"

// longestTick is the latest that a tick comes on a device that is awake. Some
// browsers' clocks run on during sleep, and the first tick after it shows that.
const longestTick = 10 * time.Second

// A Clock owns the time that a game has taken. It measures time rather than
// counting ticks, which browsers delay.
type Clock struct {
	// Elapsed is brought up to date each second, and when the clock stops.
	Elapsed time.Duration

	host   Host
	onTick func()
	since  time.Duration // the host's uptime when Elapsed was last right
	tick   timer
}

// run starts or stops the clock.
func (c *Clock) run(on bool) {
	switch running := c.tick.pending(); {
	case on && !running:
		c.since = c.host.Uptime()
		c.awaitNextSecond()
	case running && !on:
		c.update()
		c.tick.stop()
	}
}

func (c *Clock) awaitNextSecond() {
	c.tick.set(c.host, time.Second-c.Elapsed%time.Second, func() {
		c.update()
		c.awaitNextSecond()
		c.onTick()
	})
}

func (c *Clock) update() {
	passed := (c.host.Uptime() - c.since).Truncate(time.Millisecond) // as it is saved
	c.since += passed
	if passed > longestTick {
		passed = 0
	}
	c.Elapsed += passed
}

// advanceTo takes up a longer time that another tab has counted.
func (c *Clock) advanceTo(elapsed time.Duration) {
	if elapsed > c.Elapsed {
		c.since = min(c.host.Uptime(), c.since+elapsed-c.Elapsed)
		c.Elapsed = elapsed
	}
}

// A timer holds at most one pending call, so nothing can be started twice.
type timer struct{ cancel func() }

func (t *timer) pending() bool { return t.cancel != nil }

func (t *timer) set(host Host, delay time.Duration, do func()) {
	t.stop()
	t.cancel = host.After(delay, func() {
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
