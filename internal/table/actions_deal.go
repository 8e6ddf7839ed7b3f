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

func (NewGame) apply(t *Table) {
	setup := t.ownSetup()
	// After a challenge, it is a deal to challenge back with.
	if t.Match.Entry.Rival != "" && !setup.entry().CanChallenge() {
		setup = setupOfDeal(replay.Plain(t.Match.Entry.Rules))
	}
	t.showDealt(t.dealer.replace(t.Match, setup))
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

// ChangeRules deals the same players a game by other rules. It asks before it replaces a game in progress.
type ChangeRules struct{ Rules replay.Rules }

func (a ChangeRules) apply(t *Table) {
	setup := t.Match.Setup()
	setup.Rules = a.Rules
	setup.chosen = true
	t.showDealt(t.dealer.dealOrAsk(setup))
}

// ChangeOpponent deals a game against another opponent. A daily that has not begun stays the daily.
type ChangeOpponent struct{ Opponent replay.Opponent }

func (a ChangeOpponent) apply(t *Table) {
	m := t.Match
	entry := m.Entry
	setup := m.Game.Against(t.ownSetup(), a.Opponent)
	switch {
	case m.Live() && entry.Opponent == a.Opponent:
		t.setPanel(nil)
	case m.Live() && entry.Daily && !entry.Begun() && entry.Rules == setup.Rules:
		entry.Opponent = a.Opponent
		entry.Rival = ""
		t.dealer.presets.keep(setup)
		t.showDealt(t.dealer.begin(entry))
	default:
		Deal{setup}.apply(t)
	}
}

// DealAgain offers the deal on screen, usually a replay's, as a game of one's own.
type DealAgain struct{}

func (DealAgain) apply(t *Table) {
	setup := setupOfDeal(t.Match.Entry.Script)
	setup.Names = t.Match.Entry.Names
	setup.seen = true
	t.dealSeed(setup)
}

// TryInstead plays a game again as practice, from one of its moments and with another choice there.
type TryInstead struct {
	Entry save.Entry
	Moves int   // made before the moment
	Input Input // the other choice
}

func (a TryInstead) apply(t *Table) {
	setup := setupOfDeal(a.Entry.Script)
	setup.Names = a.Entry.Names
	setup.seen = true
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
		t.showDealt(t.dealer.forSeed(question.setup))
	case asking:
		t.showDealt(t.dealer.newGame(question.setup))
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
	attempt, counts := t.dealer.dailyAttempt(setup)
	switch {
	case !counts:
		t.showDealt(t.dealer.dealOrAsk(setup))
	case attempt.entry.Begun():
		t.Notice.add(words.DailyResumed.String())
		t.showDealt(attempt)
	default:
		t.setPanel(DealQuestion{StartsDaily: true, setup: setup})
	}
}

// showDealt shows a game that a press asked for and, if it is new, its cards arriving.
func (t *Table) showDealt(c choice) {
	settled := t.Match.Pacer.Settled
	t.setPanel(nil)
	t.show(c)
	m := t.Match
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
		m.Pacer.Settled = settled
	}
}
