// Package wartable plugs War into the table. It has the game's link format, turns
// each flip into steps and sentences, and plays by itself when asked.
package wartable

import (
	"strings"

	"cardtable/internal/games/war"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
)

// War's inputs.
const (
	// Flip turns both cards.
	Flip table.Input = "flip"
	// FlipFirst and FlipSecond turn one friend's card. Against the computer, either is Flip.
	FlipFirst  table.Input = "flip1"
	FlipSecond table.Input = "flip2"
	// ToggleAuto starts or pauses autoplay.
	ToggleAuto table.Input = "auto"
	// Skip plays the rest of the game at once.
	Skip table.Input = "skip"
)

// A driver runs one game of War.
type driver struct {
	game     *war.Game
	setup    table.Setup
	last     war.Outcome
	leads    []int8  // player 1's cards less player 2's, at the deal and after each flip
	turned   [2]bool // who has turned their card, and is waiting for the other
	autoplay Autoplay
	lastAuto bool // no person made the last flip
}

// NewDriver deals a game and makes its flips.
func NewDriver(entry save.Entry) table.Driver {
	d := &driver{
		game:  war.New(OptionsOf(entry.Rules), entry.Seed),
		setup: table.SetupOf(entry),
		leads: []int8{0},
	}
	for range len(entry.Moves) {
		d.flip()
	}
	for seat := range d.turned {
		d.turned[seat] = entry.HalfMove == turnedBy[seat]
	}
	return d
}

// Press answers one of War's controls.
func (d *driver) Press(input table.Input, now table.Situation) table.Answer {
	if d.game.Over() {
		return table.Answer{}
	}
	switch input {
	case Flip:
		return d.Move(flip, now)
	case FlipFirst:
		return d.pressFlip(0, now)
	case FlipSecond:
		return d.pressFlip(1, now)
	case Skip:
		return d.skip()
	case ToggleAuto:
		d.autoplay = Autoplay{Running: !d.autoplay.Running, Asked: true}
	}
	return table.Answer{}
}

// pressFlip is a player's press of Flip, their pile or their key. War has no choices
// to make blind, so the press counts even while the last flip is being shown.
func (d *driver) pressFlip(seat int, now table.Situation) table.Answer {
	if d.turned[seat] {
		return table.Answer{}
	}
	d.autoplay.Running = false
	switch {
	case now.Step.Phase == table.Poised: // Otherwise the pair that decides a war would never be seen.
		return table.Answer{Hurry: true}
	case d.setup.Opponent != replay.Friend || d.turned[1-seat]:
		return d.Move(flip, now)
	}
	d.turned[seat] = true
	return table.Answer{HalfMove: turnedBy[seat], Steps: halfFlipSteps(d.Rest(), seat)}
}

// Move flips.
func (d *driver) Move(letter byte, now table.Situation) table.Answer {
	pace := d.pace(now)
	d.lastAuto = d.playsByItself(now)
	shown := shownFlip{before: d.Rest(), up: d.sceneTurningUp([2]bool{true, true})}
	for seat, turned := range d.turned {
		shown.up.Seats[seat].Arriving = !turned
	}
	d.flip()
	if d.game.Over() || d.last.Tied && StopsAtWar(now.Preferences) {
		d.autoplay.Running = false
	}
	shown.after = d.Rest()
	shown.sounds = d.takingSounds()
	return table.Answer{Moves: string(letter), Steps: shown.steps(pace)}
}

func (d *driver) flip() {
	d.last = table.Must(d.game.Flip())
	d.leads = append(d.leads, int8(d.game.Count(0)-d.game.Count(1)))
	d.turned = [2]bool{}
}

func (d *driver) skip() table.Answer {
	before := d.game.Tally().Flips
	for !d.game.Over() && d.game.Tally().Flips < replay.MaxMoves {
		d.flip()
	}
	d.autoplay.Running = false
	flips := strings.Repeat(string(flip), d.game.Tally().Flips-before)
	return table.Answer{Moves: flips, Steps: []table.Step{d.Rest()}}
}

// DealSteps has no steps, since the piles are there at once.
func (*driver) DealSteps(table.Pace) []table.Step { return nil }

// Rest shows the last flip with its consequences, or a half-made one.
func (d *driver) Rest() table.Step {
	rest := table.Step{Phase: table.Resting, Status: d.status()}
	if d.game.Tally().Flips == 0 || d.turned != [2]bool{} {
		scene := d.sceneTurningUp(d.turned)
		scene.Turned = d.turned
		rest.Scene = scene
	} else {
		rest.Scene = d.sceneAfterFlip()
	}
	return rest
}

// Outcome is how the game stands.
func (d *driver) Outcome() replay.Outcome { return engine{d.game}.Outcome() }
