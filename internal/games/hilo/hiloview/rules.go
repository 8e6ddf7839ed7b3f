package hiloview

import (
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/replay"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"
)

func howToPlay(rules replay.Rules) []widget.Fact {
	options := hilotable.OptionsOf(rules)
	guess := msgRuleGuessAceLow
	if options.AceHigh {
		guess = msgRuleGuessAceHigh
	}
	tie := msgRuleTieResets
	if options.TieIsMiss {
		tie = msgRuleTieMisses
	}
	list := []widget.Fact{
		{Label: guesstable.MsgRuleGuess, Value: guess.String()},
		{Label: msgRulePoint, Value: msgRulePointText.String()},
		{Label: msgRuleMiss, Value: msgRuleMissText.String()},
		{Label: msgTie, Value: tie.String()},
		{Label: msgRuleDeck, Value: msgRuleDeckText.String()},
	}
	if options.Players == 1 {
		return append(list, widget.Fact{Label: words.RuleWin, Value: msgRuleWinSolo.With("n", options.Points)})
	}
	return append(list,
		widget.Fact{Label: msgRuleTurns, Value: msgRuleTurnsText.String()},
		widget.Fact{Label: words.RuleWin, Value: msgRuleWinFirst.With("n", options.Points)},
	)
}
