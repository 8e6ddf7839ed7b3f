// Package hilotable plugs Higher or Lower into the table: it turns each guess
// into phases, sounds and sentences.
package hilotable

import (
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/sound"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Plugin is Higher or Lower, for the table.
var Plugin = table.Plugin{
	Kind: replay.HiLo{}.Kind(), Title: words.HiLoTitle, NMoves: words.NGuesses,
	Tags: tags, NewDriver: newDriver, HasCoach: true, HasDaily: true,
}

// The phases of a guess.
const (
	Turning table.Phase = "turning" // its card is turned up and judged
	Dealing table.Phase = "dealing" // new cards are arriving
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

var verdictSounds = [...]sound.Effect{
	hilo.Right: sound.Right, hilo.Point: sound.Point, hilo.Win: sound.Point, hilo.Tie: sound.Tie, hilo.Miss: sound.Miss,
}

// A Driver runs one game of Higher or Lower.
type Driver struct {
	Scene Scene

	match *table.Match
	game  *hilo.Game
}

// Of returns the driver of a match of Higher or Lower.
func Of(m *table.Match) *Driver { return m.Driver.(*Driver) }

func newDriver(m *table.Match) table.Driver {
	d := &Driver{match: m, game: hilo.New(Options(m.Entry.Rules), m.Entry.Seed)}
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
	case pacer.Phase == Turning && d.Scene.Last.Verdict != hilo.Right:
		pacer.Shorten(hurriedTime, d.afterReveal)
	case pacer.Phase == table.Resting && d.match.Live() && !d.computersTurn():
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

	d.Scene.note(out)
	d.Scene.View = before.Revealing(out)
	m.Sound(sound.Flip)
	m.Sound(verdictSounds[out.Verdict])
	switch {
	case pace == table.Instant:
		m.FinishMove()
	case pace == table.Still:
		d.afterReveal()
	case out.Verdict == hilo.Right:
		m.Pacer.Enter(Turning, turnTime, m.FinishMove)
	default:
		m.Pacer.Enter(Turning, revealTime, d.afterReveal)
	}
}

func (d *Driver) afterReveal() {
	if d.game.Over() {
		d.match.FinishMove()
		return
	}
	if d.Scene.Last.Shuffled {
		d.match.Sound(sound.Shuffle)
	} else if d.Scene.Last.Replaced() > 0 {
		d.match.Sound(sound.Deal)
	}
	d.Deal()
}

// Deal shows new cards arriving. It also holds off the second click of a double
// click on a button that lay over Higher or Lower.
func (d *Driver) Deal() {
	d.Rest()
	lasts := dealTime
	if d.match.Pacer.PlayersPace() == table.Still {
		lasts = stillTime
	}
	d.match.Pacer.Enter(Dealing, lasts, d.match.Settle)
}

// Rest shows what the engine holds.
func (d *Driver) Rest() {
	d.Scene.View = d.game.View()
	if d.match.Entry.Seed == "" {
		d.Scene.Rows, d.Scene.Seen = [hilo.MaxPlayers]hilo.Row{}, 0
	}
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

// Result is how the game stands.
func (d *Driver) Result() replay.Result { return replay.ResultOf(d.game.Over(), d.game.Turn()) }

func (d *Driver) computersTurn() bool {
	return d.match.Live() && d.match.Setup().IsComputer(d.game.Turn())
}
