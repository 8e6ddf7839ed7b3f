package table

import (
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/sound"
)

const (
	// A guess counts only once its card has been showing for a moment, so a
	// double click cannot guess blind. These three all end in such a moment.
	turnTime  = 300 * time.Millisecond
	dealTime  = 320 * time.Millisecond
	stillTime = 200 * time.Millisecond

	// How long the card that ends a run is left in view, and how short a press can make that.
	revealTime  = 1000 * time.Millisecond
	hurriedTime = 400 * time.Millisecond

	computerPause = 900 * time.Millisecond
	replayPause   = 600 * time.Millisecond
)

// A HiLoScene is what is on screen in Higher or Lower.
type HiLoScene struct {
	hilo.View
	Last   *hilo.Outcome // the latest guess
	RunEnd *hilo.Outcome // the latest guess that ended a run: the "last card"
}

// Dealt reports whether a card is among those that the latest deal replaced.
func (s HiLoScene) Dealt(player, position int) bool {
	if s.Last == nil || s.Last.Shuffled {
		return true
	}
	return s.Last.Player == player && position < s.Last.Replaced()
}

func (t *Table) loadHiLo() {
	t.hilo = hilo.New(t.Game.HiLo, t.Game.Seed)
	for _, letter := range []byte(t.Game.Guesses) {
		t.noteGuess(must(t.hilo.Guess(hilo.Guess(letter))))
	}
	t.Status = t.hiloStatus()
}

func (t *Table) noteGuess(out hilo.Outcome) {
	t.HiLo.Last = &out
	if out.Result != hilo.Right {
		t.HiLo.RunEnd = &out
	}
}

// ComputersTurn reports whether the next guess is the computer's to make.
func (t *Table) ComputersTurn() bool {
	return t.hilo != nil && t.live() && t.IsComputer(t.hilo.Turn())
}

// Guess is a player's press of Higher or Lower. While the last guess is still
// being shown, it hurries that along instead.
func (t *Table) Guess(guess hilo.Guess) {
	if t.catchUp() || t.hilo == nil || t.Replay != nil {
		return
	}
	switch {
	case t.Phase == Turning && t.HiLo.Last.Result != hilo.Right:
		t.next(max(0, t.stepFrom+hurriedTime-t.host.Uptime()), t.afterReveal)
	case t.Phase == Resting && t.live() && !t.ComputersTurn():
		t.guess(guess, t.playersPace())
	}
}

func (t *Table) guess(guess hilo.Guess, pace pace) {
	before := t.hilo.View()
	out := must(t.hilo.Guess(guess))
	t.Game.Guesses += string(rune(guess))
	t.Game.Coached = t.Game.Coached || t.Settings.Coach
	t.recordMove()

	t.noteGuess(out)
	t.Status = t.hiloStatus()
	t.sound(sound.Flip)
	t.sound([...]sound.Effect{
		hilo.Right: sound.Right, hilo.Point: sound.Point, hilo.Win: sound.Point, hilo.Tie: sound.Tie, hilo.Miss: sound.Miss,
	}[out.Result])

	switch {
	case pace == instant:
		t.finishMove()
	case pace == still:
		t.afterReveal()
	case out.Result == hilo.Right:
		t.HiLo.View = before.Revealing(out)
		t.enter(Turning, turnTime, t.finishMove)
	default:
		t.HiLo.View = before.Revealing(out)
		t.enter(Turning, revealTime, t.afterReveal)
	}
}

func (t *Table) afterReveal() {
	if t.hilo.Over() {
		t.finishMove()
		return
	}
	if t.HiLo.Last.Shuffled {
		t.sound(sound.Shuffle)
	} else if t.HiLo.Last.Replaced() > 0 {
		t.sound(sound.Deal)
	}
	t.showDeal()
}

func (t *Table) showDeal() {
	t.HiLo.View = t.hilo.View()
	if t.playersPace() == still {
		t.enter(Dealing, stillTime, t.settle)
	} else {
		t.enter(Dealing, dealTime, t.settle)
	}
}
