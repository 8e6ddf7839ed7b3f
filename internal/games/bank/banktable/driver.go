// Package banktable plugs Bank It into the table: it turns each move into
// phases, sounds and sentences, and keeps the rival in step.
package banktable

import (
	"time"

	"cardtable/internal/games/bank"
	"cardtable/internal/replay"
	"cardtable/internal/sound"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Plugin is Bank It, for the table.
var Plugin = table.Plugin{Kind: replay.Bank{}.Kind(), Title: words.BankTitle, NMoves: words.NMoves, NewDriver: newDriver, HasCoach: true}

// Paying is the phase in which chips move. The next move need not wait for it.
const Paying table.Phase = "paying"

const (
	tensePot    = 6                       // from here on, the card hesitates before it turns
	lastTime    = 1100 * time.Millisecond // the last card is left in view
	replayPause = 700 * time.Millisecond
)

// poiseTime is how long a card hesitates: the more there is to lose, the longer.
func poiseTime(pot int) time.Duration { return time.Duration(250+15*min(pot, 30)) * time.Millisecond }

// A Driver runs one game of Bank It.
type Driver struct {
	Scene Scene

	match *table.Match
	game  *bank.Game
	rival bank.Course
	last  *bank.Outcome // the latest move
	guess *bank.Outcome // the latest guess
}

// Of returns the driver of a match of Bank It.
func Of(m *table.Match) *Driver { return m.Driver.(*Driver) }

func newDriver(m *table.Match) table.Driver {
	d := &Driver{match: m, game: bank.New(m.Entry.Seed), rival: replay.BankRival(m.Entry.Script)}
	for _, letter := range []byte(m.Entry.Moves) {
		d.moveEngine(letter)
	}
	return d
}

func (d *Driver) moveEngine(letter byte) bank.Outcome {
	out := table.Must(d.game.Move(bank.Move(letter)))
	if d.last = &out; out.Move != bank.Bank {
		d.guess = &out
	}
	return out
}

// Press is a player's press of Higher, Lower or Bank. While the last card is
// still turning, it hurries that along instead.
func (d *Driver) Press(move bank.Move) {
	switch pacer := &d.match.Pacer; {
	case d.match.Replay != nil:
	case pacer.Busy():
		pacer.Hurry(table.TurnTime)
	case d.allows(move):
		d.Move(byte(move), pacer.PlayersPace())
	}
}

func (d *Driver) allows(move bank.Move) bool {
	return d.match.Live() && (move != bank.Bank || d.game.View().Pot > 0)
}

// Play takes "higher", "lower" and "bank".
func (d *Driver) Play(name string) {
	for _, move := range []bank.Move{bank.Higher, bank.Lower, bank.Bank} {
		if name == move.String() && d.allows(move) {
			d.Move(byte(move), table.Instant)
		}
	}
}

// Move makes a move, and starts to show it.
func (d *Driver) Move(letter byte, pace table.Pace) {
	m := d.match
	d.Rest()
	out := d.moveEngine(letter)
	m.Record(string(letter))
	switch {
	case out.Move == bank.Bank, pace == table.Instant:
		d.pay()
	case pace == table.Still && out.After.Over():
		d.turn()
	case pace == table.Still:
		d.Rest()
		d.sound()
		m.Pacer.Enter(table.Dealing, table.StillTime, m.FinishMove)
	case out.Before.Pot >= tensePot:
		m.Sound(sound.Suspense)
		m.Pacer.Enter(table.Poised, poiseTime(out.Before.Pot), d.turn)
	default:
		d.turn()
	}
}

// turn shows the new card, and leaves the chips as they were until it has been seen.
func (d *Driver) turn() {
	lasts := table.TurnTime
	if d.last.After.Over() {
		lasts = lastTime
	}
	d.Scene.Card, d.Scene.Under = d.last.After.Showing, d.last.Before.Showing
	d.match.Sound(sound.Flip)
	d.match.Pacer.Enter(table.Turning, lasts, d.pay)
}

func (d *Driver) pay() {
	d.sound()
	d.match.FinishMove()
	d.match.Pacer.Decorate(Paying)
}

func (d *Driver) sound() {
	switch out := d.last; {
	case out.Verdict == bank.Banked:
		d.match.Sound(sound.Chips)
	case out.Verdict == bank.Right:
		d.match.Sound(sound.Rising(out.Before.Adds()))
	case out.Before.Pot > 1:
		d.match.Sound(sound.Sweep)
	default:
		d.match.Sound(sound.Miss)
	}
}

// Deal shows the first card arriving.
func (d *Driver) Deal() { d.match.Pacer.Enter(table.Dealing, table.TurnTime, d.match.Settle) }

// Rest shows what the engine holds, and the rival as it stood after as many guesses.
func (d *Driver) Rest() {
	view := d.game.View()
	rival := d.rival[view.Guesses]
	d.Scene = Scene{
		Card: view.Showing, Dealt: d.match.Entry.Seed != "", Last: d.last, Guess: d.guess,
		Own: Side{view, view}, Rival: Side{rival, rival},
	}
	if d.last == nil {
		return
	}
	if d.Scene.Own.Before = d.last.Before; d.last.Move != bank.Bank {
		d.Scene.Rival.Before = d.rival[view.Guesses-1]
	}
}

// Next is a replay's next move.
func (d *Driver) Next() (move func(), pause time.Duration) {
	if d.match.Auto {
		return d.match.ReplayNextMove, replayPause
	}
	return nil, 0
}

// Outcome is how the game stands.
func (d *Driver) Outcome() replay.Outcome { return replay.BankOutcome(d.game.View(), d.rival.Total) }

// RivalTotal is the score to beat, which a challenge tells from the start.
func (d *Driver) RivalTotal() int { return d.rival.Total() }

// Stars measures a finished game against each level.
func (d *Driver) Stars() []bank.Star { return bank.Stars(d.match.Entry.Seed, d.game.View().Banked) }
