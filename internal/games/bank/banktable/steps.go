package banktable

import (
	"time"

	"cardtable/internal/games/bank"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/sound"
	"cardtable/internal/table"
)

// Paying is the phase in which chips move. The next move need not wait for it.
const Paying table.Phase = "paying"

const (
	tensePot    = 6                       // from here on, the card hesitates before it turns
	lastTime    = 1100 * time.Millisecond // the last card is left in view
	hurriedTime = guesstable.TurnTime     // how short a press can make either
)

// poiseTime is how long a card hesitates: the more there is to lose, the longer.
func poiseTime(pot int) time.Duration { return time.Duration(250+15*min(pot, 30)) * time.Millisecond }

// moveSteps leads from the table at rest before a move to the table at rest after it.
func moveSteps(before, after table.Step, out bank.Outcome, pace table.Pace) []table.Step {
	paying := after.With(verdictSound(out))
	paying.Phase = Paying
	switch {
	case out.Move == bank.Bank, pace == table.Instant:
		return []table.Step{paying}
	case pace == table.Still && !out.After.Over():
		// With reduced motion the card does not turn. It is simply there, as if dealt.
		return []table.Step{paying.Hold(table.Dealing, guesstable.StillTime, hurriedTime), after}
	case pace == table.Animated && out.Before.Pot >= tensePot:
		poised := before.Hold(table.Poised, poiseTime(out.Before.Pot), hurriedTime).With(sound.Suspense)
		return []table.Step{poised, turnStep(before, out), paying}
	}
	return []table.Step{turnStep(before, out), paying}
}

// turnStep shows the new card, and leaves the chips as they were until it has been seen.
func turnStep(before table.Step, out bank.Outcome) table.Step {
	scene := before.Scene.(Scene)
	scene.Card = out.After.Showing
	scene.Under = out.Before.Showing
	before.Scene = scene
	lasts := guesstable.TurnTime
	if out.After.Over() {
		lasts = lastTime
	}
	return before.Hold(table.Turning, lasts, hurriedTime).With(sound.Flip)
}

func verdictSound(out bank.Outcome) sound.Effect {
	switch {
	case out.Verdict == bank.Banked:
		return sound.Chips
	case out.Verdict == bank.Right:
		return sound.Rising(out.Before.Adds())
	case out.Before.Pot > 1:
		return sound.Sweep
	}
	return sound.Miss
}
