package browser

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// wakeTime is how long audio may take to start after a gesture.
const wakeTime = 300 * time.Millisecond

// A Speaker plays short sounds. Every failure is swallowed, because a game
// must go on without sound.
type Speaker struct {
	context app.Value
	output  app.Value
	clips   map[string]app.Value
	woken   time.Duration
}

// Wake starts or resumes audio. Browsers allow that only during a gesture.
func (s *Speaker) Wake() {
	_ = try(func() {
		if s.context == nil {
			// On iOS, "ambient" mixes with the player's music instead of stopping it.
			if session := global("navigator").Get("audioSession"); session.Truthy() {
				session.Set("type", "ambient")
			}
			s.context = global("AudioContext").New()
			s.clips = map[string]app.Value{}
		}
		if !s.running() {
			s.woken = Uptime()
			await(s.context.Call("resume"), func(app.Value, bool) {})
		}
	})
}

func (s *Speaker) running() bool { return s.context.Get("state").String() == "running" }

// Play plays the named clip, calling render the first time to make it.
func (s *Speaker) Play(name string, sampleRate int, render func() []float32) {
	// Sounds started while audio is suspended would all burst out later.
	if s.context == nil || !s.running() && Uptime() > s.woken+wakeTime {
		return
	}
	_ = try(func() {
		if s.clips[name] == nil {
			s.clips[name] = s.newClip(render(), sampleRate)
		}
		if s.output == nil {
			s.output = s.context.Call("createGain")
			s.output.Call("connect", s.context.Get("destination"))
		}
		source := s.context.Call("createBufferSource")
		source.Set("buffer", s.clips[name])
		source.Call("connect", s.output)
		source.Call("start")
	})
}

// Hush cuts off whatever is playing.
func (s *Speaker) Hush() {
	if s.output != nil {
		_ = try(func() { s.output.Call("disconnect") })
		s.output = nil
	}
}

func (s *Speaker) newClip(samples []float32, sampleRate int) app.Value {
	raw := make([]byte, 0, 4*len(samples))
	for _, sample := range samples {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(sample))
	}
	clip := s.context.Call("createBuffer", 1, len(samples), sampleRate)
	clip.Call("getChannelData", 0).Call("set", global("Float32Array").New(bytesToJS(raw).Get("buffer")))
	return clip
}
