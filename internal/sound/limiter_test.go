package sound

import (
	"testing"
	"time"
)

// play asks for the effects once a move, 30 ms apart, and counts those allowed.
func play(l *Limiter, from, pace time.Duration, moves int, each ...Effect) map[Effect]int {
	heard := map[Effect]int{}
	for move := range moves {
		for i, e := range each {
			if l.Allow(e, from+time.Duration(move)*pace+time.Duration(i)*30*time.Millisecond) {
				heard[e]++
			}
		}
	}
	return heard
}

func TestLimiterPassesEverythingAtAPersonsPace(t *testing.T) {
	heard := play(new(Limiter), 0, 350*time.Millisecond, 20, allEffects()...)
	for _, e := range allEffects() {
		if heard[e] != 20 {
			t.Errorf("%v was heard %d times of 20", e, heard[e])
		}
	}
}

func TestLimiterThinsFastAutoplay(t *testing.T) {
	heard := play(new(Limiter), 0, 120*time.Millisecond, 100, Flip, Capture, War, Win)
	// In these twelve seconds: two flips a second, and no drum roll over another.
	for e, want := range map[Effect]int{Flip: 25, Capture: 1, War: 13, Win: 100} {
		if heard[e] != want {
			t.Errorf("%v was heard %d times, want %d", e, heard[e], want)
		}
	}
}

func TestLimiterRecoversWhenAutoplayStops(t *testing.T) {
	var l Limiter
	play(&l, 0, 120*time.Millisecond, 11, Flip, Capture)
	heard := play(&l, 1550*time.Millisecond, 350*time.Millisecond, 3, Flip, Capture)
	if heard[Flip] != 3 || heard[Capture] != 3 {
		t.Errorf("heard %v, want three of each", heard)
	}
}
