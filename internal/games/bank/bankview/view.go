// Package bankview draws Bank It.
package bankview

import (
	"cmp"

	"cardtable/internal/card"
	"cardtable/internal/games/bank"
	"cardtable/internal/games/bank/banktable"
	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing/guessview"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// View is Bank It, for the interface.
var View = view.View{
	Plugin: banktable.Plugin, TabID: "showBank", Tab: words.BankTitle, MainControl: "higher",
	SetupHint: words.BankSetupHint, Figures: panel.Figures{Score: true},
	Shortcuts: append(guessview.Shortcuts(guess), view.Shortcut{Keys: []string{"b"}, Label: words.KeyB, Meaning: words.DoesBank, Press: press(bank.Bank)}),
	Opponents: []view.Opponent{
		{Opponent: replay.Opponent(bank.Easy), Hint: words.BankEasyHint},
		{Opponent: replay.Opponent(bank.Normal), Hint: words.BankNormalHint},
		{Opponent: replay.Opponent(bank.Hard), Hint: words.BankHardHint},
	},
	Suits:  func(replay.Rules) int { return card.StandardSuits },
	Layout: layout, Ending: ending, Rules: rules, Fields: fields, Review: review,
}

func press(move bank.Move) func(*table.Match) {
	return func(m *table.Match) { banktable.Of(m).Press(move) }
}

func guess(g hilo.Guess) func(*table.Match) { return press(bank.Move(g)) }

func layout(t *table.Table) view.Layout {
	m, faces := t.Match, view.Faces(t)
	scene, onGuess := banktable.Of(m).Scene, func(g hilo.Guess) { t.Press(guess(g)) }
	own, turning := scene.Own.View, m.Pacer.Phase == table.Turning

	ladder := &guessview.Ladder{
		Card: own.Showing, InPlay: scene.Dealt && !turning && !own.Over(), Options: hilo.Default(),
		Note: words.BankRisk.String(), Coached: m.Coached(), Seen: own.Seen,
	}
	buttons := &guessview.GuessButtons{OnGuess: onGuess, Third: &BankButton{Pot: own.Pot, OnBank: func() { t.Press(press(bank.Bank)) }}}
	if ladder.Coached {
		if ladder.Note = stake(own); ladder.InPlay {
			buttons.Odds = new(own.Odds())
		}
	}
	pair := &guessview.Pair{}
	if last := scene.Guess; last != nil {
		pair = &guessview.Pair{Against: last.Before.Showing, Turned: last.After.Showing, Verdict: last.Verdict.String(), Faces: faces}
	}
	return view.Layout{
		Stage: &Stage{
			Scene: scene, Names: names(m.Setup()), Heading: heading(m), Faces: faces, OnGuess: onGuess,
			Turning: turning, Paying: m.Pacer.Phase == banktable.Paying,
		},
		Left: &guessview.Deck{Left: own.Left()}, Right: pair, Aid: ladder, Controls: buttons,
	}
}

func stake(own bank.View) string {
	if own.Pot == 0 {
		return words.BankFree.With("adds", own.Adds())
	}
	return words.BankStake.With("adds", own.Adds(), "pot", own.Pot)
}

// names calls the computer by its level.
func names(setup table.Setup) [2]words.Player {
	rival := setup.Player(1)
	rival.Name = cmp.Or(setup.Level().String(), rival.Name)
	return [2]words.Player{setup.Player(0), rival}
}

func heading(m *table.Match) string {
	var toBeat string
	if m.Entry.Rival != "" {
		toBeat = words.ToBeat.With("n", banktable.Of(m).RivalTotal())
	}
	return cmp.Or(words.Details(guessview.DailyHeading(m.Entry), toBeat), words.BankAim.String())
}

func ending(m *table.Match) ([]widget.Fact, app.UI) {
	scene := banktable.Of(m).Scene
	return nil, &Result{Names: names(m.Setup()), Own: scene.Own.Banked, Rival: scene.Rival.Banked, Stars: banktable.Of(m).Stars()}
}

func rules(replay.Rules) []widget.Fact {
	return []widget.Fact{
		{Label: words.RuleGuess, Value: words.RuleBankGuess.String()},
		{Label: words.Pot, Value: words.RulePotText.String()},
		{Label: words.RuleBank, Value: words.RuleBankText.String()},
		{Label: words.RuleWin, Value: words.RuleWinBank.String()},
	}
}

func fields(_ *table.Table, draft table.Setup, change func(table.Setup)) panel.Fields {
	seat := func(level replay.Opponent) { change(banktable.Plugin.Against(draft, level)) }
	return panel.Fields{Opponent: widget.Choose("level", words.Level, draft.Opponent, seat, draft.Rules.Traits().Levels, words.Levels[:]...)}
}

func review(t *table.Table) panel.Content {
	entry := t.Match.Whole()
	return func() panel.Panel {
		return &Review{Review: banktable.NewReview(entry), Names: names(table.SetupOf(entry)),
			OnOpen: func(moment table.Moment) { t.WatchMoment(entry, moment) }}
	}
}
