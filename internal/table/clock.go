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

	timers Timers
	onTick func()
	since  time.Duration // the uptime when Elapsed was last right
	tick   timer
}

func (c *Clock) start() {
	if !c.tick.pending() {
		c.since = c.timers.Uptime()
		c.awaitNextSecond()
	}
}

func (c *Clock) stop() {
	if c.tick.pending() {
		c.update()
		c.tick.stop()
	}
}

func (c *Clock) awaitNextSecond() {
	c.tick.set(c.timers, time.Second-c.Elapsed%time.Second, func() {
		c.update()
		c.awaitNextSecond()
		c.onTick()
	})
}

func (c *Clock) update() {
	passed := (c.timers.Uptime() - c.since).Truncate(time.Millisecond) // A save keeps no more than that.
	c.since += passed
	if passed <= longestTick {
		c.Elapsed += passed
	}
}

// advanceTo takes up a longer time that another tab has counted.
func (c *Clock) advanceTo(elapsed time.Duration) {
	if elapsed > c.Elapsed {
		c.since = min(c.timers.Uptime(), c.since+elapsed-c.Elapsed)
		c.Elapsed = elapsed
	}
}
