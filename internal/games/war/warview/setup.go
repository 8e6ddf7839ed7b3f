package warview

import (
	"cardtable/internal/games/war"
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func fields(draft table.Setup, change func(table.Setup)) panel.Fields {
	rules := draft.Rules.(wartable.Rules)
	apply := func() {
		draft.Rules = rules
		change(draft)
	}
	seat := func(opponent replay.Opponent) {
		draft.Opponent = opponent
		change(draft)
	}
	opponents := []replay.Opponent{replay.Computer, replay.Friend}
	ranks := widget.ChooseNumber("ranks", msgRanksOption, &rules.Ranks, apply, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)
	ranks.Class = "many"
	return panel.Fields{
		Opponent: widget.Choose("opponent", words.PlayAgainst, draft.Opponent, seat, opponents,
			words.Computer, words.AFriend),
		Named: draft.Opponent == replay.Friend,
		Rules: ranks,
		Rare: app.Div().Class("stack").Body(
			widget.ChooseNumber("suits", msgSuitsOption, &rules.Suits, apply, 2, 4, 6),
			widget.ChooseNumber("down", msgDownOption, &rules.Down, apply, 1, 2, 3),
			widget.ChooseEither("pickup", msgPickup, &rules.Ordered, apply, msgShuffled, msgInOrder),
		),
	}
}

// lengths offers a quick game and a full one.
func lengths(t *table.Table) []panel.Option {
	option := func(id string, label words.Message, options war.Options) panel.Option {
		rules := wartable.Rules(options)
		return panel.Option{
			ID:      id,
			Label:   label.String(),
			Hint:    msgNCards.With("n", options.Cards()),
			Current: t.Match.Entry.Rules == rules,
			OnPress: view.Sends(t, table.ChangeRules{Rules: rules}),
		}
	}
	return []panel.Option{
		option("quickGame", msgQuickGame, war.Quick()),
		option("fullGame", msgFullGame, war.Default()),
	}
}
