package browser

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	// wakeTime is how long audio may take to start after a gesture.
	wakeTime = 300 * time.Millisecond
	// Running audio costs processor time even in silence, so after this long it is suspended.
	dozeAfter = 3 * time.Second
)

// A Speaker plays short sounds. Every failure is swallowed, because a game
// must go on without sound.
type Speaker struct {
	SampleRate int

	context app.Value
	output  app.Value
	clips   map[string]app.Value
	waiting []waitingSound

	dozing     bool // suspended by us, so it can resume without a gesture
	cancelDoze func()
}

// Wake starts or resumes audio. Browsers allow that only during a gesture.
func (s *Speaker) Wake() {
	_ = try(func() {
		if s.context == nil {
			// On iOS, "ambient" mixes with the player's music instead of stopping it.
			session := global("navigator").Get("audioSession")
			if session.Truthy() {
				session.Set("type", "ambient")
			}
			s.context = global("AudioContext").New()
		}
		if s.dozing || !s.running() {
			s.dozing = false
			await(s.context.Call("resume"), func(app.Value, bool) { s.playWaiting() })
		}
		s.dozeLater()
	})
}

// dozeLater suspends audio after dozeAfter, unless it is called again before then.
func (s *Speaker) dozeLater() {
	if s.cancelDoze != nil {
		s.cancelDoze()
	}
	s.cancelDoze = Clock{}.After(dozeAfter, func() {
		err := try(func() { await(s.context.Call("suspend"), func(app.Value, bool) {}) })
		s.dozing = err == nil
	})
}

func (s *Speaker) running() bool { return s.context.Get("state").String() == "running" }

// Play plays a clip that has been prepared.
func (s *Speaker) Play(name string) {
	if s.dozing {
		s.Wake()
	}
	switch {
	case s.context == nil:
	case s.running():
		s.start(name)
	default:
		// A sound started now would play whenever audio is next allowed, however late that is.
		s.waiting = slices.DeleteFunc(s.waiting, waitingSound.stale)
		s.waiting = append(s.waiting, waitingSound{name: name, asked: Clock{}.Uptime()})
	}
}

// A waitingSound was asked for while audio was still starting.
type waitingSound struct {
	name  string
	asked time.Duration
}

func (w waitingSound) stale() bool { return Clock{}.Uptime() > w.asked+wakeTime }

func (s *Speaker) playWaiting() {
	for _, sound := range s.waiting {
		if s.running() && !sound.stale() {
			s.start(sound.name)
		}
	}
	s.waiting = nil
}

func (s *Speaker) start(name string) {
	_ = try(func() {
		if s.output == nil {
			s.output = s.context.Call("createGain")
			s.output.Call("connect", s.context.Get("destination"))
		}
		source := s.context.Call("createBufferSource")
		source.Set("buffer", s.clips[name])
		source.Call("connect", s.output)
		source.Call("start")
		s.dozeLater()
	})
}

// Hush cuts off whatever is playing.
func (s *Speaker) Hush() {
	s.waiting = nil
	if s.output != nil {
		_ = try(func() { s.output.Call("disconnect") })
		s.output = nil
	}
}

// Prepare makes the named clip, unless it has been made. It needs no gesture.
func (s *Speaker) Prepare(name string, render func() []float32) {
	if s.clips == nil {
		s.clips = map[string]app.Value{}
	}
	if s.clips[name] != nil {
		return
	}
	samples := render()
	raw := make([]byte, 0, 4*len(samples))
	for _, sample := range samples {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(sample))
	}
	_ = try(func() {
		clip := global("AudioBuffer").New(map[string]any{"length": len(samples), "sampleRate": s.SampleRate})
		clip.Call("copyToChannel", global("Float32Array").New(bytesToJS(raw).Get("buffer")), 0)
		s.clips[name] = clip
	})
}
