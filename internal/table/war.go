package table

import (
	"slices"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/save"
	"cardtable/internal/sound"
	"cardtable/internal/war"
)

// flipTime is how long cards take to reach the middle.
const flipTime = 340 * time.Millisecond

// A WarScene is what is on screen in War.
type WarScene struct {
	Counts   [2]int // the piles
	Up       [2]card.Card
	Shown    [2]bool // which of Up are on the table
	Arriving [2]bool // and which of those are on their way there

	AtWar  bool
	Pool   int          // cards in neither pile
	Staked [2]int       // each player's cards in the pool, besides Up
	Taker  int          // who took Up, or war.NoOne
	Spoils [2]card.Deck // what was staked on a war that has just been won

	Leads []int8 // player 1's cards less player 2's, after each flip
	Tally war.Tally

	last war.Outcome
}

func (t *Table) loadWar() {
	t.war = war.New(t.Game.War, t.Game.Seed)
	t.War.Leads = append(make([]int8, 0, t.Game.Flips+1), 0)
	for range t.Game.Flips {
		t.flipEngine()
	}
	t.Status = t.warStatus()
}

func (t *Table) flipEngine() {
	t.War.last = must(t.war.Flip())
	t.War.Leads = append(t.War.Leads, int8(t.war.Count(0)-t.war.Count(1)))
}

// restWar shows the last flip with its consequences, or a half-made one.
func (t *Table) restWar() {
	s := &t.War
	s.Tally = t.war.Tally()
	s.Arriving = [2]bool{}
	if s.Tally.Flips == 0 || t.Game.Turned != [2]bool{} {
		t.turnUp(t.Game.Turned)
		return
	}
	s.Up, s.Shown, s.Taker = s.last.Up, [2]bool{true, true}, s.last.Taker
	s.AtWar = s.Taker == war.NoOne
	s.Pool, s.Staked, s.Spoils = 0, [2]int{}, [2]card.Deck{}
	for player := range 2 {
		s.Counts[player] = t.war.Count(player)
		if laid := t.war.Laid(player); s.AtWar {
			s.Pool += len(laid)
			s.Staked[player] = len(laid) - 1
		} else {
			s.Spoils[player] = slices.Clone(laid[:len(laid)-1])
		}
	}
}

// turnUp shows the given players' next cards, before the engine has flipped them.
func (t *Table) turnUp(turned [2]bool) {
	s := &t.War
	s.AtWar = s.last.Tied
	s.Shown, s.Taker = turned, war.NoOne
	s.Pool, s.Staked, s.Spoils = 0, [2]int{}, [2]card.Deck{}
	for player := range 2 {
		s.Counts[player] = t.war.Count(player)
		if s.AtWar {
			s.Staked[player] = len(t.war.Laid(player))
			s.Pool += s.Staked[player]
		}
		if turned[player] {
			s.Up[player] = t.war.Top(player)
			s.Counts[player]--
			s.Pool++
		}
	}
}

// Flip is a player's press of Flip, their pile or their key. Against the
// computer it plays both cards; against a friend, only that player's own.
// War has no choices to make blind, so a press never waits for an animation.
func (t *Table) Flip(player int) {
	if t.catchUp() || t.war == nil || !t.live() || t.Game.Turned[player] {
		return
	}
	t.Auto = false
	if t.Phase == Turning && t.Moves < t.Game.Flips {
		t.showTaking()
	}
	if t.Game.Opponent != save.Friend || t.Game.Turned[1-player] {
		t.flip(t.playersPace())
		return
	}
	t.Game.Turned[player] = true
	t.recordMove()
	t.settle()
	t.Status = t.warStatus()
	t.sound(sound.Flip)
	t.War.Arriving[player] = true
	t.enter(Turning, flipTime, t.settle)
}

func (t *Table) flip(pace pace) {
	t.turnUp([2]bool{true, true})
	t.War.Arriving = [2]bool{!t.Game.Turned[0], !t.Game.Turned[1]}
	t.flipEngine()
	t.Game.Flips++
	t.Game.Turned = [2]bool{}
	t.recordMove()

	if t.war.Over() || t.War.last.Tied && t.Settings.StopAtWar && t.Replay == nil {
		t.Auto = false
	}
	if !t.Auto || t.Settings.Speed == Slow {
		t.Status = t.warStatus()
	}
	t.sound(sound.Flip)
	if pace != animated {
		t.showTaking()
		return
	}
	t.enter(Turning, flipTime, func() {
		t.showTaking()
		t.Phase = Taking
		t.Beat++
	})
}

func (t *Table) showTaking() {
	switch last := t.War.last; {
	case t.war.Over():
	case last.Tied:
		t.sound(sound.War)
	case last.Pool > 2:
		t.sound(sound.Capture)
	}
	t.finishMove()
}

// Skip plays the rest of a game of War at once.
func (t *Table) Skip() {
	if t.catchUp() || t.war == nil || !t.live() {
		return
	}
	for !t.war.Over() {
		t.flipEngine()
	}
	t.Game.Flips = t.war.Tally().Flips
	t.Game.Turned = [2]bool{}
	t.recordMove()
	t.Status = t.warStatus()
	t.finishMove()
}
