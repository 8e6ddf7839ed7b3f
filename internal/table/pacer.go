package table

import "time"

// A Phase is a part of a move's animation. Its value is its name in the style
// sheet. Each game names its own.
type Phase string

// Resting is the phase in which nothing moves.
const Resting Phase = "resting"

// A Pace is how much ceremony a move gets.
type Pace int

// The paces.
const (
	Instant  Pace = iota // no animation, and no wait before the next move
	Still                // reduced motion: no animation
	Animated             // the phases in turn
)

// A Pacer steps through the phases of a move, and times the moves that no person
// makes. It has one timer for both, so setting it cancels what was pending.
type Pacer struct {
	Phase Phase
	Beat  int // changes whenever animations must start again
	// Settled is how many moves had been made when the scene last came to rest.
	Settled int

	host    Host
	deliver func(do func()) // passes a timer's call through the table
	timer   timer
	busy    bool          // the timer ends a phase
	since   time.Duration // when that phase began
	pause   time.Duration // of the move that the timer will make, if it is not busy
}

// PlayersPace is the pace of a move that a person watches.
func (p *Pacer) PlayersPace() Pace {
	if p.host.ReducedMotion() {
		return Still
	}
	return Animated
}

// Enter starts a phase, and calls then when it has lasted long enough.
func (p *Pacer) Enter(phase Phase, lasts time.Duration, then func()) {
	p.Decorate(phase)
	p.busy, p.since = true, p.host.Uptime()
	p.after(lasts, then)
}

// Shorten makes the current phase last only so long in all.
func (p *Pacer) Shorten(lasts time.Duration, then func()) {
	p.after(max(0, p.since+lasts-p.host.Uptime()), then)
}

// Decorate starts a phase that holds nothing up.
func (p *Pacer) Decorate(phase Phase) {
	p.Phase = phase
	p.Beat++
}

func (p *Pacer) rest(moves int) {
	p.timer.stop()
	p.Phase, p.Settled, p.busy = Resting, moves, false
}

// plan sets the next move that no person makes, or cancels it if move is nil.
// Planning the same pause again does not put the move off.
func (p *Pacer) plan(move func(), pause time.Duration) {
	switch {
	case p.busy:
	case move == nil:
		p.timer.stop()
	case !p.timer.pending() || pause != p.pause:
		p.pause = pause
		p.after(pause, move)
	}
}

func (p *Pacer) after(delay time.Duration, do func()) {
	p.timer.set(p.host, delay, func() { p.deliver(do) })
}
