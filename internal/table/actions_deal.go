package table

import (
	"cmp"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
	"cardtable/internal/words"
)

// These actions start a new game.

// NewGame deals the player's own set-up with a fresh seed.
type NewGame struct{}

func (NewGame) apply(t *Table) { t.showDealt(t.dealer.replace(t.Match, t.ownSetup())) }

// Rematch deals a fresh seed by the rules of the race on screen, to be sent to the same friend.
type Rematch struct{}

func (Rematch) apply(t *Table) {
	setup := t.ownSetup()
	rules := t.Match.Entry.Rules
	if setup.Rules != rules {
		setup = setupOfDeal(replay.Plain(rules))
	}
	setup.Names = replay.Names{1: t.Match.Friend()}
	setup.rematch = true
	t.showDealt(t.dealer.replace(t.Match, setup))
}

// RaceFirst races the sender of the veiled result on screen.
type RaceFirst struct{}

func (RaceFirst) apply(t *Table) {
	reply := t.Match.Whole()
	t.host.AddBackStep()
	t.showDealt(t.dealer.forSeed(challengeOf(reply.Script, reply.Moves, reply.Names[0])))
}

// Deal starts the game that the player has set up, or only renames the players if that is all that has changed.
type Deal struct{ Setup Setup }

func (a Deal) apply(t *Table) {
	setup := a.Setup
	setup.chosen = true
	switch {
	case t.Match.OnlyRenames(setup):
		t.dealer.presets.rename(setup)
		t.setPanel(nil)
		t.Match.Entry.Names = setup.Names
		t.Match.Entry.Tally = replay.Tally{} // Other names may be other people.
		t.Match.load()
	case setup.Seed != "":
		t.dealSeed(setup)
	default:
		t.showDealt(t.dealer.replace(t.Match, setup))
	}
}

// ChangeOpponent deals a game against another opponent. A daily or a rematch that has not begun stays one.
type ChangeOpponent struct{ Opponent replay.Opponent }

func (a ChangeOpponent) apply(t *Table) {
	m := t.Match
	entry := m.Entry
	setup := m.Game.Against(t.ownSetup(), a.Opponent)
	switch {
	case m.Live() && entry.Opponent == a.Opponent:
		t.setPanel(nil)
	case m.Live() && (entry.Daily || entry.Rematch) && !entry.Begun() && entry.Rules == setup.Rules:
		entry.Opponent = a.Opponent
		entry.Rival = ""
		t.dealer.presets.keep(setup)
		t.showDealt(t.dealer.begin(entry))
	default:
		Deal{setup}.apply(t)
	}
}

// DealAgain offers the deal on screen, a replay's or a result's, as practice.
type DealAgain struct{}

func (DealAgain) apply(t *Table) { t.dealSeed(practiceOf(t.Match.Entry)) }

// TryInstead plays a game again as practice, from one of its moments and with another choice there.
type TryInstead struct {
	Entry save.Entry
	Moves int   // made before the moment
	Input Input // the other choice
}

func (a TryInstead) apply(t *Table) {
	setup := practiceOf(a.Entry)
	setup.moves = a.Entry.Upto(a.Moves).Moves
	setup.press = a.Input
	t.showDealt(t.dealer.dealOrAsk(setup))
}

// PlayDaily opens a game's daily deal.
type PlayDaily struct {
	Kind replay.Kind
	Date replay.Date // "" for today
}

func (a PlayDaily) apply(t *Table) {
	t.showDealt(t.dealer.forDaily(a.Kind, cmp.Or(a.Date, t.dealer.today())))
}

// Accept answers yes to the open DealQuestion.
type Accept struct{}

func (Accept) apply(t *Table) {
	question, asking := t.Panel.(DealQuestion)
	switch {
	case asking && question.StartsDaily:
		t.showDealt(t.dealer.forSeed(question.Setup))
	case asking:
		t.showDealt(t.dealer.newGame(question.Setup))
	}
}

// ownSetup is the player's own rules and players, for the kind of game on screen.
// But those who are seated at a game stay in their seats, even if a link put them there.
func (t *Table) ownSetup() Setup {
	m := t.Match
	if m.Replay == nil && isSeated(m.Entry.Rules) {
		return m.Setup()
	}
	return t.dealer.presets.of(m.Entry.Kind())
}

// dealSeed deals a seed that was typed or watched, perhaps only to have a look. So
// it never replaces a game, resumes one or starts the daily attempt without saying so.
func (t *Table) dealSeed(setup Setup) {
	if !setup.entry().CanChallenge() {
		t.showDealt(t.dealer.dealOrAsk(setup))
		return
	}
	c := t.dealer.forSeed(setup)
	if c.entry.Daily && !c.entry.Begun() {
		t.setPanel(DealQuestion{StartsDaily: true, Setup: setup})
		return
	}
	if c.entry.Begun() && !c.watch && c.panel == nil {
		c.notice = words.DealResumed
	}
	t.showDealt(c)
}

// showDealt shows a game that a press asked for and, if it is new, its cards arriving.
func (t *Table) showDealt(c choice) {
	left := t.Match
	t.setPanel(nil)
	t.show(c)
	m := t.Match
	if left.Live() && left.Entry.Daily && left.Entry.Begun() && !m.Entry.Daily {
		t.notices.add(words.DailyKeptApart.String)
	}
	if c.press != "" {
		Press{Input: c.press}.apply(t)
	}
	if t.Panel != nil || m.Entry.Begun() {
		return
	}
	t.playSound(sound.Shuffle)
	m.showDeal(t.situation().Pace)
	if m.Pacer.Step.Busy {
		// The page keeps its old count of moves until the deal ends, because scripts wait for that to change.
		m.Pacer.Settled = left.Pacer.Settled
	}
}
