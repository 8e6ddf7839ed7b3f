package table

import "time"

// A Phase is a part of a move's animation. Its value is its name in the style
// sheet. Each game names its own.
type Phase string

// The phases that the games share.
const (
	Resting Phase = "resting" // nothing moves
	Poised  Phase = "poised"  // a card that much depends on is about to turn
	Turning Phase = "turning" // a card is turned up and judged
	Dealing Phase = "dealing" // new cards are arriving
)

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
	lasts   time.Duration
	then    func()        // ends that phase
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
	p.busy, p.since, p.lasts, p.then = true, p.host.Uptime(), lasts, then
	p.after(lasts, then)
}

// Busy reports whether a phase is holding up the next move.
func (p *Pacer) Busy() bool { return p.busy }

// Hurry makes the current phase last no longer than this in all.
func (p *Pacer) Hurry(lasts time.Duration) {
	if p.busy && lasts < p.lasts {
		p.lasts = lasts
		p.after(max(0, p.since+lasts-p.host.Uptime()), p.then)
	}
}

// Decorate starts a phase that holds nothing up.
func (p *Pacer) Decorate(phase Phase) {
	p.Phase = phase
	p.Beat++
}

// Linger calls then a little later, unless a move comes first. The moves that no person makes wait for it.
func (p *Pacer) Linger(lasts time.Duration, then func()) {
	p.busy, p.lasts = true, 0
	p.after(lasts, func() {
		p.busy = false
		then()
	})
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

// The times that the guessing games share. A guess counts only once its card has
// been showing for a moment, so that a double click cannot guess blind.
const (
	TurnTime    = 300 * time.Millisecond
	StillTime   = 200 * time.Millisecond // in place of an animation, with reduced motion
	HurriedTime = 400 * time.Millisecond // how short a press can make a long phase
)
