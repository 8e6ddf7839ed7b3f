package table

import (
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/sound"
)

// A timer holds at most one pending call, so nothing can be started twice.
type timer struct{ cancel func() }

func (m *timer) set(cancel func()) {
	m.stop()
	m.cancel = cancel
}

func (m *timer) stop() {
	if m.cancel != nil {
		m.cancel()
		m.cancel = nil
	}
}

// next sets the one thing that happens next by itself.
func (t *Table) next(delay time.Duration, do func()) { t.step.set(t.host.After(delay, do)) }

// A pace is how much ceremony a move gets.
type pace int

const (
	instant  pace = iota // no animation and no guard
	still                // reduced motion: no animation
	animated             // the phases in turn
)

func (t *Table) playersPace() pace {
	if t.host.ReducedMotion() {
		return still
	}
	return animated
}

// enter starts a phase, and calls then when it has lasted long enough.
func (t *Table) enter(phase Phase, lasts time.Duration, then func()) {
	t.Phase = phase
	t.Beat++
	t.stepFrom = t.host.Uptime()
	t.next(lasts, then)
}

// settle brings the scene up to date with the engine, ready for the next move.
func (t *Table) settle() {
	t.Phase = Resting
	t.Moves = t.Game.Moves()
	t.Ended = t.over()
	if t.hilo != nil {
		t.HiLo.View = t.hilo.View()
	} else {
		t.restWar()
	}
	if t.Ended || t.Replay != nil && t.Moves == t.Replay.Whole.Moves() {
		t.Auto = false
	}
	t.playOn()
}

// finishMove settles a move that was just made, as opposed to one loaded.
func (t *Table) finishMove() {
	t.settle()
	switch {
	case !t.Ended:
	case t.playerLost():
		t.sound(sound.Tie)
	default:
		t.sound(sound.Win)
	}
}

// playOn schedules the next move that no person makes, if there is one. While
// a move is still being shown it does nothing: settle calls it again.
func (t *Table) playOn() {
	if t.Phase == Turning || t.Phase == Dealing {
		return
	}
	t.step.stop()
	switch {
	case t.hidden:
	case t.Auto && t.war != nil:
		t.next(t.autoplayPause(), t.autoplay)
	case t.Auto:
		t.next(replayPause, func() { t.stepReplay(t.playersPace()) })
	case t.ComputersTurn():
		t.next(computerPause, func() {
			if !t.catchUp() {
				t.guess(hilo.Strategy(t.Game.Opponent).Choose(t.hilo.View(), t.random), t.playersPace())
			}
		})
	}
}

// Play makes the named move at once, if it is legal. It serves the page's
// global play().
func (t *Table) Play(move string) {
	t.catchUp()
	switch {
	case !t.live():
	case t.war != nil && move == "flip":
		t.flip(instant)
	case t.hilo == nil || t.ComputersTurn():
	case move == "higher":
		t.guess(hilo.Higher, instant)
	case move == "lower":
		t.guess(hilo.Lower, instant)
	}
}
