package sound

import (
	"math"
	"math/rand/v2"
)

// A track is an effect being mixed. Times are in seconds, pitches in hertz.
type track struct {
	samples []float32
	random  *rand.PCG
}

func newTrack(seconds float64) *track {
	return &track{make([]float32, sampleCount(seconds)), rand.NewPCG(1, 2)}
}

func sampleCount(seconds float64) int { return int(seconds * SampleRate) }

// span returns the samples from a time on, cut short at the end of the track.
func (t *track) span(at, length float64) []float32 {
	end := min(sampleCount(at+length), len(t.samples))
	return t.samples[min(sampleCount(at), end):end]
}

// noise returns a random number between -1 and 1.
func (t *track) noise() float64 { return float64(int32(t.random.Uint64())) / (1 << 31) }

// ring adds a sine wave that dies away, falling to 1/e in each decay.
func (t *track) ring(at, pitch, decay, gain float64) {
	const (
		attack         = 0.002 * SampleRate
		decaysToVanish = 7
	)
	// Turning a shrinking vector costs far less than a sine and an exponential
	// for each sample, which WebAssembly computes in software.
	sin, cos := math.Sincos(2 * math.Pi * pitch / SampleRate)
	shrink := math.Exp(-1 / (decay * SampleRate))
	sin, cos = sin*shrink, cos*shrink
	x, y := gain, 0.0
	out := t.span(at, decaysToVanish*decay)
	for i := range out {
		level := y
		if i < attack {
			level *= float64(i) / attack
		}
		out[i] += float32(level)
		x, y = x*cos-y*sin, x*sin+y*cos
	}
}

// A rustle is a burst of noise in a band whose centre glides between pitches.
type rustle struct {
	rise, fall         float64
	fromPitch, toPitch float64
}

// rustle adds the burst through a state-variable filter, which stays stable
// while its pitch moves as long as that is below about 4 kHz.
func (t *track) rustle(at float64, r rustle, gain float64) {
	const damping = 0.8
	tuning := func(pitch float64) float64 { return 2 * math.Sin(math.Pi*pitch/SampleRate) }
	rise, fall := r.rise*SampleRate, r.fall*SampleRate
	tune := tuning(r.fromPitch)
	glide := (tuning(r.toPitch) - tune) / (rise + fall)

	var low, band, soft float64
	out := t.span(at, r.rise+r.fall)
	for i := range out {
		low += tune * band
		band += tune * (t.noise() - low - damping*band)
		soft += 0.6 * (band - soft) // Paper on felt has little hiss.
		tune += glide

		level := float64(i) / rise
		if level > 1 {
			level = 1 - (float64(i)-rise)/fall
			level *= level
		}
		out[i] += float32(gain * level * level * soft)
	}
}

// master scales the track to the given peak and fades its end, so that a note
// still ringing there does not click.
func (t *track) master(peak float32) []float32 {
	var loudest float32
	for _, sample := range t.samples {
		if sample > loudest {
			loudest = sample
		} else if -sample > loudest {
			loudest = -sample
		}
	}
	scale := peak / loudest
	fade := len(t.samples) / 5
	for i := range t.samples {
		t.samples[i] *= scale
		left := len(t.samples) - 1 - i
		if left < fade {
			t.samples[i] *= float32(left) / float32(fade)
		}
	}
	return t.samples
}
