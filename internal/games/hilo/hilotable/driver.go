// Package hilotable plugs Higher or Lower into the table: it turns each guess
// into phases, sounds and sentences.
package hilotable

import (
	"time"

	"cardtable/internal/games/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/sound"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Plugin is Higher or Lower, for the table.
var Plugin = table.Plugin{
	Kind: replay.HiLo{}.Kind(), Title: words.HiLoTitle, NMoves: words.NGuesses,
	Tags: tags, Seat: seat, NewDriver: newDriver, HasCoach: true,
}

// Shuffling is the phase in which the deck, having run out, is shuffled.
const Shuffling table.Phase = "shuffling"

const (
	dealTime    = 320 * time.Millisecond
	poiseTime   = 700 * time.Millisecond  // before the card that can win the game
	revealTime  = 1000 * time.Millisecond // the card that ends a run is left in view
	shuffleTime = 900 * time.Millisecond

	computerPause = 900 * time.Millisecond
	replayPause   = 600 * time.Millisecond
)

var verdictSounds = [...]sound.Effect{
	hilo.Point: sound.Point, hilo.Win: sound.Point, hilo.Tie: sound.Tie, hilo.Miss: sound.Miss,
}

// A Driver runs one game of Higher or Lower.
type Driver struct {
	Scene Scene

	match *table.Match
	game  *hilo.Game
	rival *rival // nil unless it is a challenge
}

// Of returns the driver of a match of Higher or Lower.
func Of(m *table.Match) *Driver { return m.Driver.(*Driver) }

func newDriver(m *table.Match) table.Driver {
	d := &Driver{match: m, game: hilo.New(Options(m.Entry.Rules), m.Entry.Seed)}
	if m.Entry.Rival != "" {
		d.rival = &rival{hilo.New(Options(m.Entry.Rules), m.Entry.Seed), m.Entry.Rival}
	}
	for _, letter := range []byte(m.Entry.Moves) {
		d.Scene.note(table.Must(d.game.Guess(hilo.Guess(letter))))
	}
	return d
}

// Guess is a player's press of Higher or Lower. While the last guess is still
// being shown, it hurries that along instead.
func (d *Driver) Guess(guess hilo.Guess) {
	switch pacer := &d.match.Pacer; {
	case d.match.Replay != nil:
	case pacer.Busy():
		pacer.Hurry(table.HurriedTime)
	case d.match.Live() && !d.computersTurn():
		d.Move(byte(guess), pacer.PlayersPace())
	}
}

// Play takes "higher" and "lower".
func (d *Driver) Play(name string) {
	for _, guess := range []hilo.Guess{hilo.Higher, hilo.Lower} {
		if name == guess.String() && !d.computersTurn() {
			d.Move(byte(guess), table.Instant)
		}
	}
}

// Move makes a guess, and starts to show it.
func (d *Driver) Move(letter byte, pace table.Pace) {
	m, before := d.match, d.game.View()
	out := table.Must(d.game.Guess(hilo.Guess(letter)))
	m.Record(string(letter))

	d.Scene.View = before
	if pace == table.Animated && before.CanWin() {
		d.Scene.Slow = true
		m.Sound(sound.Suspense)
		m.Pacer.Enter(table.Poised, poiseTime, func() { d.reveal(out, pace) })
		return
	}
	d.reveal(out, pace)
}

func (d *Driver) reveal(out hilo.Outcome, pace table.Pace) {
	m := d.match
	d.Scene.note(out)
	d.Scene.View = d.Scene.Revealing(out)
	d.catchUp()
	m.Sound(sound.Flip)
	if out.Verdict == hilo.Right {
		m.Sound(sound.Rising(out.Position))
	} else {
		m.Sound(verdictSounds[out.Verdict])
	}
	switch {
	case pace == table.Instant:
		m.FinishMove()
	case out.Verdict != hilo.Right && d.Scene.Slow:
		m.Pacer.Enter(table.Turning, revealTime+table.TurnTime, d.afterReveal)
	case out.Verdict != hilo.Right:
		m.Pacer.Enter(table.Turning, revealTime, d.afterReveal)
	case pace == table.Still:
		m.Pacer.Enter(table.Turning, table.StillTime, m.FinishMove)
	default:
		m.Pacer.Enter(table.Turning, table.TurnTime, m.FinishMove)
	}
}

func (d *Driver) afterReveal() {
	switch m := d.match; {
	case d.game.Over():
		m.FinishMove()
	case d.Scene.Last.Shuffled:
		m.Sound(sound.Shuffle)
		d.Scene.Rows[0].FaceUp, d.Scene.Rows[1].FaceUp = 0, 0
		m.Pacer.Enter(Shuffling, shuffleTime, d.Deal)
	default:
		m.Sound(sound.Deal)
		d.Deal()
	}
}

// Deal shows new cards arriving.
func (d *Driver) Deal() {
	d.Rest()
	lasts := dealTime
	if d.match.Pacer.PlayersPace() == table.Still {
		lasts = table.StillTime
	}
	d.match.Pacer.Enter(table.Dealing, lasts, d.match.Settle)
}

// Rest shows what the engine holds.
func (d *Driver) Rest() {
	d.Scene.View, d.Scene.Slow = d.game.View(), false
	if d.catchUp(); d.match.Entry.Seed == "" {
		d.Scene.Rows, d.Scene.Seen = [hilo.MaxPlayers]hilo.Row{}, 0
	}
}

// catchUp lets the status line and the rival tell of every guess made.
func (d *Driver) catchUp() {
	d.Scene.Told, d.Scene.Guesses = d.game.View(), d.game.Moves()
	if d.rival != nil {
		d.Scene.Rival = d.rival.after(d.game.Moves())
	}
}

// InPlay reports whether the scene has a card to guess on, and not one that has ended its run.
func (d *Driver) InPlay() bool {
	ending := d.match.Pacer.Phase == table.Turning && d.Scene.Last.Verdict != hilo.Right
	return d.Scene.Rows[d.Scene.Turn].FaceUp > 0 && !ending
}

// Next is a replay's next guess, or the computer's.
func (d *Driver) Next() (move func(), pause time.Duration) {
	switch m := d.match; {
	case m.Auto:
		return m.ReplayNextMove, replayPause
	case d.computersTurn():
		return func() {
			d.Move(byte(hilo.Strategy(m.Entry.Opponent).Choose(d.game.View(), m.Random)), m.Pacer.PlayersPace())
		}, computerPause
	}
	return nil, 0
}

// Outcome is how the game stands.
func (d *Driver) Outcome() replay.Outcome {
	return replay.Outcome{Result: replay.HiLoResult(d.game, d.match.Entry.Rival)}
}

func (d *Driver) computersTurn() bool {
	return d.match.Live() && d.match.Setup().IsComputer(d.game.Turn())
}
