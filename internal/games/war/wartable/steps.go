package wartable

import (
	"time"

	"cardtable/internal/sound"
	"cardtable/internal/table"
)

// Taking is the phase in which the cards go to the winner or the stakes. The next flip need not wait for it.
const Taking table.Phase = "taking"

const (
	flipTime  = 340 * time.Millisecond // cards reach the middle
	poiseTime = 650 * time.Millisecond // the pair that decides a war lies face down
	stakeTime = 290 * time.Millisecond // between the face-down cards of a war
)

// A shownFlip is what the steps of one flip are made from.
type shownFlip struct {
	before, after table.Step     // the table at rest
	up            Scene          // both cards up, and not yet taken
	sounds        []sound.Effect // of their being taken
}

func (f shownFlip) steps(pace table.Pace) (steps []table.Step) {
	if pace != table.Animated {
		return []table.Step{f.after.With(append([]sound.Effect{sound.Flip}, f.sounds...)...)}
	}
	if f.up.AtWar {
		poised := f.before.Hold(table.Poised, poiseTime, 0).With(sound.Suspense)
		poised.Scene = f.poisedScene()
		steps = append(steps, poised)
	}
	turning := f.after.Hold(table.Turning, flipTime, flipTime).With(sound.Flip)
	turning.Scene = f.up
	steps = append(steps, turning)
	return append(steps, f.takingSteps()...)
}

// poisedScene holds the arriving cards face down. One that a friend has already turned stays up.
func (f shownFlip) poisedScene() Scene {
	scene := f.up
	for i := range scene.Seats {
		seat := &scene.Seats[i]
		seat.Poised = seat.Arriving
		seat.Arriving = false
	}
	return scene
}

// takingSteps send the cards to their taker or, after a tie, count out the face-down ones.
func (f shownFlip) takingSteps() []table.Step {
	scene := f.after.Scene.(Scene)
	if scene.AtWar {
		for i := range scene.Seats {
			scene.Seats[i].Laid = scene.Seats[i].Staked - f.up.Seats[i].Staked
		}
	}
	taking := table.Step{Scene: scene, Phase: Taking, Status: f.after.Status, Lasts: stakeTime}
	steps := []table.Step{taking.With(f.sounds...)}
	// The style sheet lays the cards one by one. These steps only sound them.
	for range max(scene.Seats[0].Laid, scene.Seats[1].Laid) {
		steps = append(steps, taking.With(sound.Stake))
	}
	return steps
}

// takingSounds are those of the latest flip's result.
func (d *driver) takingSounds() []sound.Effect {
	switch {
	case d.game.Over():
		return nil
	case d.last.Tied:
		return []sound.Effect{sound.War}
	case d.last.Pool > 2:
		return []sound.Effect{sound.Capture}
	}
	return nil
}

// halfFlipSteps show one friend's card arriving.
func halfFlipSteps(rest table.Step, seat int) []table.Step {
	scene := rest.Scene.(Scene)
	scene.Seats[seat].Arriving = true
	turning := rest.Hold(table.Turning, flipTime, flipTime).With(sound.Flip)
	turning.Scene = scene
	return []table.Step{turning, rest}
}
