package warview

import (
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/replay"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"
)

func howToPlay(rules replay.Rules) []widget.Fact {
	options := wartable.OptionsOf(rules)
	pickup := msgRulePickupShuffled
	if options.Ordered {
		pickup = msgRulePickupOrdered
	}
	return []widget.Fact{
		{Label: msgRuleDeal, Value: msgRuleDealText.With("n", options.Cards())},
		{Label: msgRuleFlip, Value: msgRuleFlipText.String()},
		{Label: msgRuleWar, Value: msgRuleWarText.With("n", options.Down)},
		{Label: msgPickup, Value: pickup.String()},
		{Label: words.RuleWin, Value: msgRuleWinWar.String()},
	}
}
