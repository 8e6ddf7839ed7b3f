// Package wartable plugs War into the table: it turns each flip into phases,
// sounds and sentences, and plays by itself when asked.
package wartable

import (
	"strings"
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/sound"
	"cardtable/internal/table"
	"cardtable/internal/war"
	"cardtable/internal/words"
)

// Plugin is War, for the table.
var Plugin = table.Plugin{
	Kind: replay.War{}.Kind(), Title: words.WarTitle, NMoves: words.NFlips,
	Tags: tags, NewDriver: newDriver, HasAutoplay: true,
}

// The phases of a flip.
const (
	Turning table.Phase = "turning" // cards are on their way to the middle
	Taking  table.Phase = "taking"  // they go to the winner or the stakes, and the next flip need not wait
)

// flipTime is how long cards take to reach the middle.
const flipTime = 340 * time.Millisecond

// A Driver runs one game of War.
type Driver struct {
	Scene Scene

	match   *table.Match
	game    *war.Game
	last    war.Outcome
	unaided bool // autoplay made the last flip
}

// Of returns the driver of a match of War.
func Of(m *table.Match) *Driver { return m.Driver.(*Driver) }

func newDriver(m *table.Match) table.Driver {
	d := &Driver{match: m, game: war.New(Options(m.Entry.Rules), m.Entry.Seed)}
	d.Scene.Leads = append(make([]int8, 0, len(m.Entry.Moves)+1), 0)
	for range len(m.Entry.Moves) {
		d.flipEngine()
	}
	return d
}

func (d *Driver) flipEngine() {
	d.last = table.Must(d.game.Flip())
	d.Scene.Leads = append(d.Scene.Leads, int8(d.game.Count(0)-d.game.Count(1)))
}

// Flip is a player's press of Flip, their pile or their key. Against the
// computer it plays both cards; against a friend, only that player's own.
// War has no choices to make blind, so a press never waits for an animation.
func (d *Driver) Flip(seat int) {
	m := d.match
	if !m.Live() || m.Entry.Turned[seat] {
		return
	}
	m.Auto = false
	if m.Pacer.Settled < len(m.Entry.Moves) {
		d.showTaking()
	}
	if m.Entry.Opponent != replay.Friend || m.Entry.Turned[1-seat] {
		d.Move(replay.Flip, m.Pacer.PlayersPace())
		return
	}
	m.Entry.Turned[seat] = true
	m.Settle()
	m.Sound(sound.Flip)
	d.Scene.Seats[seat].Arriving = true
	m.Pacer.Enter(Turning, flipTime, m.Settle)
}

// Play takes "flip", which turns both cards.
func (d *Driver) Play(name string) {
	if name == "flip" {
		d.Move(replay.Flip, table.Instant)
	}
}

// Move flips, and starts to show it.
func (d *Driver) Move(letter byte, pace table.Pace) {
	m := d.match
	d.Scene.turnUp(d.game, d.last.Tied, [2]bool{true, true})
	for seat, turned := range m.Entry.Turned {
		d.Scene.Seats[seat].Arriving = !turned
	}
	d.flipEngine()
	m.Record(string(letter))

	d.unaided = m.Auto
	if d.game.Over() || d.last.Tied && m.Settings.StopAtWar && m.Replay == nil {
		m.Auto = false
	}
	m.Sound(sound.Flip)
	if pace != table.Animated {
		d.showTaking()
		return
	}
	m.Pacer.Enter(Turning, flipTime, func() {
		d.showTaking()
		m.Pacer.Decorate(Taking)
	})
}

func (d *Driver) showTaking() {
	switch {
	case d.game.Over():
	case d.last.Tied:
		d.match.Sound(sound.War)
	case d.last.Pool > 2:
		d.match.Sound(sound.Capture)
	}
	d.match.FinishMove()
}

// Skip plays the rest of the game at once.
func (d *Driver) Skip() {
	if !d.match.Live() {
		return
	}
	flips := 0
	for ; !d.game.Over() && len(d.match.Entry.Moves)+flips < replay.MaxMoves; flips++ {
		d.flipEngine()
	}
	d.match.Record(strings.Repeat(string(replay.Flip), flips))
	d.match.FinishMove()
}

// Deal does nothing, since the piles are there at once.
func (d *Driver) Deal() {}

// Rest shows the last flip with its consequences, or a half-made one.
func (d *Driver) Rest() {
	d.Scene.Tally = d.game.Tally()
	if entry := d.match.Entry; entry.Moves == "" || entry.Turned != [2]bool{} {
		d.Scene.turnUp(d.game, d.last.Tied, entry.Turned)
	} else {
		d.Scene.settle(d.game, d.last)
	}
}

// Result is how the game stands.
func (d *Driver) Result() replay.Result { return replay.ResultOf(d.game.Over(), d.game.Winner()) }
