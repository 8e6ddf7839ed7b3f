package sound

// snap is the edge of a card let go: a bright tick over a small dull body.
func (t *track) snap(at, gain float64) {
	pitch := 3000 + 500*t.noise()
	t.rustle(at, rustle{rise: 0.001, fall: 0.022, fromPitch: pitch, toPitch: 0.7 * pitch}, gain)
	t.rustle(at, rustle{rise: 0.002, fall: 0.035, fromPitch: 800, toPitch: 500}, 0.7*gain)
}

// slide is a card moving over felt.
func (t *track) slide(at, length, gain float64) {
	t.rustle(at, rustle{rise: 0.45 * length, fall: 0.55 * length, fromPitch: 1300, toPitch: 3000}, gain)
}

// pat is cards landing flat on the table.
func (t *track) pat(at, gain float64) {
	t.rustle(at, rustle{rise: 0.003, fall: 0.06, fromPitch: 700, toPitch: 250}, gain)
	t.ring(at, 170, 0.012, 0.2*gain)
}

// marimba is a wooden bar, whose overtones are tuned to about four and ten
// times its pitch and die first.
func (t *track) marimba(at, pitch, decay, gain float64) {
	t.ring(at, pitch, decay, gain)
	t.ring(at, 4*pitch, decay/4, 0.22*gain)
	t.ring(at, 9.9*pitch, decay/14, 0.04*gain)
}

// bell is a small chime. Its second voice is slightly sharp, to make it shimmer.
func (t *track) bell(at, pitch, decay, gain float64) {
	t.ring(at, pitch, decay, gain)
	t.ring(at, pitch+4, decay, 0.25*gain)
	t.ring(at, 2*pitch, decay/2, 0.2*gain)
	t.ring(at, 3.01*pitch, decay/4, 0.07*gain)
}

// drum is a soft stick on a round skin, with that skin's first three modes.
// The noise carries it on a phone, whose speaker cannot play the lowest.
func (t *track) drum(at, pitch, decay, gain float64) {
	t.ring(at, pitch, decay, gain)
	t.ring(at, 1.59*pitch, 0.7*decay, 0.6*gain)
	t.ring(at, 2.14*pitch, 0.5*decay, 0.45*gain)
	t.rustle(at, rustle{rise: 0.002, fall: 0.09, fromPitch: 1300, toPitch: 600}, 1.6*gain)
}

// clink is one clay chip landing on another.
func (t *track) clink(at, gain float64) {
	pitch := 2700 + 400*t.noise()
	t.ring(at, pitch, 0.006, gain)
	t.ring(at, 1.47*pitch, 0.004, 0.6*gain)
}
