package warview

import (
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// lengths lasts as long as the page, since the figures never change.
var lengths = wartable.Lengths{}

func fields(t *table.Table, draft table.Setup, change func(table.Setup)) panel.Fields {
	o := wartable.Options(draft.Rules)
	apply := func() {
		draft.Rules = replay.War(o)
		change(draft)
	}
	ranks := widget.ChooseNumber("ranks", words.RanksOption, o.Ranks, func(n int) { o.Ranks = n; apply() }, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)
	ranks.Class = "many"
	note := words.Working.String()
	if flips := lengths.Typical(t, o); flips > 0 {
		note = words.TypicalLength.With("cards", o.Cards(), "flips", flips)
	}
	return panel.Fields{
		Opponent: widget.Choose("opponent", words.PlayAgainst, draft.Opponent, func(who replay.Opponent) { draft.Opponent = who; apply() },
			[]replay.Opponent{replay.Computer, replay.Friend}, words.Computer, words.AFriend),
		Rules: ranks,
		Rare: app.Div().Class("stack").Body(
			widget.ChooseNumber("suits", words.SuitsOption, o.Suits, func(n int) { o.Suits = n; apply() }, 2, 4, 6),
			widget.ChooseNumber("down", words.DownOption, o.Down, func(n int) { o.Down = n; apply() }, 1, 2, 3),
			widget.ChooseEither("pickup", words.Pickup, o.Ordered, func(ordered bool) { o.Ordered = ordered; apply() }, words.Shuffled, words.InOrder),
		),
		Note: app.P().ID("typical").Class("two-lines").Role("status").Text(note),
	}
}
