package banktable

import (
	"time"

	"cardtable/internal/games/bank"
	"cardtable/internal/guessing/banking"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/sound"
	"cardtable/internal/table"
)

const (
	lastTime    = 1100 * time.Millisecond // the last card is left in view
	hurriedTime = guesstable.TurnTime     // how short a press can make either
)

// moveSteps leads from the table at rest before a move to the table at rest after it.
func moveSteps(before, after table.Step, out bank.Outcome, pace table.Pace) []table.Step {
	paying := after.With(guesstable.VerdictSound(out.Verdict, out.Before.Pot, out.Before.Adds()))
	paying.Phase = guesstable.Paying
	if out.Move == banking.Bank && after.Scene.(Scene).earnedStar() {
		paying.Sounds = append(paying.Sounds, sound.Point)
	}
	switch {
	case out.Move == banking.Bank, pace == table.Instant:
		return []table.Step{paying}
	case pace == table.Still && !out.After.Over():
		// With reduced motion the card does not turn. It is simply there, as if dealt.
		return []table.Step{paying.Hold(table.Dealing, guesstable.StillTime, hurriedTime), after}
	case pace == table.Animated && out.Before.Pot >= guesstable.TensePot:
		poised := before.Hold(table.Poised, guesstable.PoiseTime(out.Before.Pot), hurriedTime).With(sound.Suspense)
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
