package warview

import (
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/replay"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"
)

func rules(r replay.Rules) []widget.Fact {
	o, pickup := wartable.Options(r), words.RulePickupShuffled
	if o.Ordered {
		pickup = words.RulePickupOrdered
	}
	return []widget.Fact{
		{Label: words.RuleDeal, Value: words.RuleDealText.With("n", o.Cards())},
		{Label: words.RuleFlip, Value: words.RuleFlipText.String()},
		{Label: words.RuleWar, Value: words.RuleWarText.With("n", o.Down)},
		{Label: words.Pickup, Value: pickup.String()},
		{Label: words.RuleWin, Value: words.RuleWinWar.String()},
	}
}
