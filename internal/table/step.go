package table

import (
	"time"

	"cardtable/internal/sound"
)

// A Step is one moment in the showing of a move: what is seen, heard and said, and for how long.
type Step struct {
	// Scene is the game's own type, which only its view reads.
	Scene  any
	Phase  Phase
	Status Status
	Sounds []sound.Effect
	// Lasts is how long the step is shown, if another follows it.
	Lasts time.Duration
	// Hurried is how short a press can make that.
	Hurried time.Duration
	// Busy is true until the move has been shown, and the table can take the next.
	Busy bool
}

// A Status says what just happened.
type Status struct {
	Text  string
	Aside string // for screen readers: what sighted players read from the cards themselves
}

// A Phase is a part of a move's animation. Its value is its class in the style
// sheet. A game may name more of its own.
type Phase string

// The phases that the games share.
const (
	Resting Phase = "resting" // nothing moves
	Poised  Phase = "poised"  // a card that much depends on is about to turn
	Turning Phase = "turning" // a card is turned up and judged
	Dealing Phase = "dealing" // new cards are arriving
)

// Hold returns the step as a phase that holds up the next move for a time.
func (s Step) Hold(phase Phase, lasts, hurried time.Duration) Step {
	s.Phase = phase
	s.Lasts = lasts
	s.Hurried = hurried
	s.Busy = true
	return s
}

// With returns the step with the given sounds.
func (s Step) With(sounds ...sound.Effect) Step {
	s.Sounds = sounds
	return s
}
