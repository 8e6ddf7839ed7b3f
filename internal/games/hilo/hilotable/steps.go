package hilotable

import (
	"time"

	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/sound"
	"cardtable/internal/table"
)

// Shuffling is the phase in which the deck, having run out, is shuffled.
const Shuffling table.Phase = "shuffling"

const (
	dealTime    = 320 * time.Millisecond
	poiseTime   = 700 * time.Millisecond  // before the card that can win the game
	revealTime  = 1000 * time.Millisecond // the card that ends a run is left in view
	shuffleTime = 900 * time.Millisecond
	hurriedTime = 400 * time.Millisecond // a press cuts any longer step to this
)

// guessSteps leads from the table at rest before a guess to the table at rest after it.
func guessSteps(before, after table.Step, pace table.Pace) (steps []table.Step) {
	was := before.Scene.(Scene)
	out := *after.Scene.(Scene).Last
	sounds := []sound.Effect{sound.Flip, verdictSound(out)}
	if pace == table.Instant {
		return []table.Step{after.With(sounds...)}
	}

	// The card that can win the game hesitates, and then turns slowly.
	slow := pace == table.Animated && was.CanWin()
	if slow {
		was.Slow = true
		before.Scene = was
		steps = append(steps, before.Hold(table.Poised, poiseTime, hurriedTime).With(sound.Suspense))
	}

	// The card is turned and scored, but nothing has been dealt yet.
	scene := after.Scene.(Scene)
	scene.View = was.Revealing(out)
	scene.Slow = slow
	scene.InPlay = out.Verdict == hilo.Right
	turning := after.Hold(table.Turning, turnTime(out, slow, pace), hurriedTime).With(sounds...)
	turning.Scene = scene
	steps = append(steps, turning)

	switch {
	case out.Shuffled:
		for seat := range scene.Rows {
			scene.Rows[seat].FaceUp = 0
		}
		shuffling := after.Hold(Shuffling, shuffleTime, hurriedTime).With(sound.Shuffle)
		shuffling.Scene = scene
		steps = append(steps, shuffling, dealStep(after, pace))
	case out.Replaced() > 0:
		steps = append(steps, dealStep(after, pace).With(sound.Deal))
	}
	return append(steps, after)
}

func turnTime(out hilo.Outcome, slow bool, pace table.Pace) time.Duration {
	switch {
	case out.Verdict != hilo.Right && slow:
		return revealTime + guesstable.TurnTime
	case out.Verdict != hilo.Right:
		return revealTime
	case pace == table.Still:
		return guesstable.StillTime
	}
	return guesstable.TurnTime
}

// dealStep shows the new cards of a table at rest as they arrive.
func dealStep(rest table.Step, pace table.Pace) table.Step {
	if pace == table.Still {
		return rest.Hold(table.Dealing, guesstable.StillTime, hurriedTime)
	}
	return rest.Hold(table.Dealing, dealTime, hurriedTime)
}

func verdictSound(out hilo.Outcome) sound.Effect {
	switch out.Verdict {
	case hilo.Right:
		return sound.Rising(out.Position)
	case hilo.Tie:
		return sound.Tie
	case hilo.Miss:
		return sound.Miss
	}
	return sound.Point
}
