package hiloview

import (
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/replay"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"
)

func rules(r replay.Rules) []widget.Fact {
	o := hilotable.Options(r)
	guess, tie, goal := words.RuleGuessAceLow, words.RuleTieResets, words.RuleWinSolo
	if o.AceHigh {
		guess = words.RuleGuessAceHigh
	}
	if o.TieIsMiss {
		tie = words.RuleTieMisses
	}
	list := []widget.Fact{
		{Label: words.RuleGuess, Value: guess.String()},
		{Label: words.RulePoint, Value: words.RulePointText.String()},
		{Label: words.RuleMiss, Value: words.RuleMissText.String()},
		{Label: words.Tie, Value: tie.String()},
		{Label: words.RuleDeck, Value: words.RuleDeckText.String()},
	}
	if o.Players > 1 {
		list, goal = append(list, widget.Fact{Label: words.RuleTurns, Value: words.RuleTurnsText.String()}), words.RuleWinFirst
	}
	return append(list, widget.Fact{Label: words.RuleWin, Value: goal.With("n", o.Points)})
}
