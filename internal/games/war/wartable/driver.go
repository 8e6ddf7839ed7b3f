// Package wartable plugs War into the table: it turns each flip into phases,
// sounds and sentences, and plays by itself when asked.
package wartable

import (
	"strings"
	"time"

	"cardtable/internal/games/war"
	"cardtable/internal/replay"
	"cardtable/internal/sound"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Plugin is War, for the table.
var Plugin = table.Plugin{
	Kind: replay.War{}.Kind(), Title: words.WarTitle, NMoves: words.NFlips,
	Tags: tags, NewDriver: newDriver, HasAutoplay: true,
}

// Taking is the phase in which the cards go to the winner or the stakes. The next flip need not wait for it.
const Taking table.Phase = "taking"

const (
	flipTime  = 340 * time.Millisecond // cards reach the middle
	poiseTime = 650 * time.Millisecond // the pair that decides a war lies face down
	stakeTime = 290 * time.Millisecond // between the face-down cards of a war
)

// A Driver runs one game of War.
type Driver struct {
	Scene Scene

	match     *table.Match
	game      *war.Game
	last      war.Outcome
	told      table.Status // what the status line holds while a flip is poised
	unaided   bool         // autoplay made the last flip
	autoAsked bool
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
// War has no choices to make blind, so a press cuts any animation short.
func (d *Driver) Flip(seat int) {
	m := d.match
	if !m.Live() || m.Entry.Turned[seat] {
		return
	}
	if m.Auto = false; m.Pacer.Phase == table.Poised { // or the deciding pair would never be seen
		m.Pacer.Hurry(0)
		return
	}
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
	m.Pacer.Enter(table.Turning, flipTime, m.Settle)
}

// Play takes "flip", which turns both cards.
func (d *Driver) Play(name string) {
	if name == "flip" {
		d.Move(replay.Flip, table.Instant)
	}
}

// Move flips, and starts to show it.
func (d *Driver) Move(letter byte, pace table.Pace) {
	m, decidesWar := d.match, d.last.Tied
	d.told = d.Status()
	d.Scene.turnUp(d.game, decidesWar, [2]bool{true, true})
	for seat, turned := range m.Entry.Turned {
		d.Scene.Seats[seat].Arriving = !turned
	}
	d.flipEngine()
	m.Record(string(letter))

	d.unaided = m.Auto
	if d.game.Over() || d.last.Tied && m.Settings.StopAtWar && m.Replay == nil {
		m.Auto = false
	}
	switch {
	case pace != table.Animated:
		m.Sound(sound.Flip)
		d.showTaking()
	case decidesWar:
		m.Sound(sound.Suspense)
		m.Pacer.Enter(table.Poised, poiseTime, d.turn)
	default:
		d.turn()
	}
}

func (d *Driver) turn() {
	m := d.match
	m.Sound(sound.Flip)
	m.Pacer.Enter(table.Turning, flipTime, func() {
		before := d.Scene.Seats
		d.showTaking()
		m.Pacer.Decorate(Taking)
		if seats := &d.Scene.Seats; d.Scene.AtWar {
			seats[0].Laid, seats[1].Laid = seats[0].Staked-before[0].Staked, seats[1].Staked-before[1].Staked
			d.countOut(max(seats[0].Laid, seats[1].Laid))
		}
	})
}

// countOut sounds the face-down cards of a war as the style sheet lays them.
func (d *Driver) countOut(cards int) {
	if cards > 0 {
		d.match.Pacer.Linger(stakeTime, func() {
			d.match.Sound(sound.Stake)
			d.countOut(cards - 1)
		})
	}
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

// Outcome is how the game stands.
func (d *Driver) Outcome() replay.Outcome {
	return replay.Outcome{Result: replay.ResultOf(d.game.Over(), d.game.Winner())}
}
