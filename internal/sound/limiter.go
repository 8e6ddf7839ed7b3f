package sound

import "time"

const (
	// hurriedGap lies between the pace of a quick person and that of fast autoplay.
	hurriedGap = 280 * time.Millisecond
	// hurriedRest is the least time between two of an effect that keeps coming fast.
	hurriedRest = 450 * time.Millisecond
)

// A Limiter thins out effects that come faster than a person plays. The zero
// value is ready to use.
type Limiter struct {
	effects [len(effects)]struct {
		// A request before hurriedUntil follows too closely on the last one.
		hurriedUntil time.Duration
		// A hurried request before restUntil is refused.
		restUntil time.Duration
	}
}

// Allow reports whether to play an effect at now, a time on any clock that
// starts at or after zero and never goes back. Win always plays, and so does
// any effect at a person's pace. Faster than that, an effect waits for its last
// playing to end and plays about twice a second at most, and Capture gives way
// to the flips.
func (l *Limiter) Allow(e Effect, now time.Duration) bool {
	if e == Win {
		return true
	}
	state := &l.effects[e]
	hurried := now < state.hurriedUntil
	state.hurriedUntil = now + hurriedGap
	if hurried && (e == Capture || now < state.restUntil) {
		return false
	}
	length := time.Duration(effects[e].seconds * float64(time.Second))
	state.restUntil = now + max(length, hurriedRest)
	return true
}
