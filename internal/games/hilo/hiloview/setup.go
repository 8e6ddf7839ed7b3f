package hiloview

import (
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func fields(_ *table.Table, draft table.Setup, change func(table.Setup)) panel.Fields {
	o := hilotable.Options(draft.Rules)
	apply := func() {
		draft.Rules = replay.HiLo(o)
		change(draft)
	}
	seat := func(opponent replay.Opponent) { change(hilotable.Plugin.Against(draft, opponent)) }

	players := draft.Opponent
	if players.IsComputer() {
		players = normal
	}
	return panel.Fields{
		Opponent: app.Div().Class("stack").Body(
			widget.Choose("opponent", words.PlayAgainst, players, seat,
				[]replay.Opponent{replay.Nobody, replay.Friend, normal}, words.Solo, words.AFriend, words.Computer),
			app.Div().Hidden(!players.IsComputer()).Body(
				widget.Choose("level", words.Level, draft.Opponent, seat, []replay.Opponent{easy, normal, hard}, words.Levels[:]...)),
		),
		Rules: app.Div().Class("stack").Body(
			widget.ChooseNumber("points", words.PointsToWin, o.Points, func(n int) { o.Points = n; apply() }, 1, 2, 3, 4, 5),
			widget.ChooseEither("ace", words.AcesAre, o.AceHigh, func(high bool) { o.AceHigh = high; apply() }, words.Low, words.High),
			widget.ChooseEither("tie", words.TieIs, o.TieIsMiss, func(miss bool) { o.TieIsMiss = miss; apply() }, words.TieResets, words.TieMisses),
		),
	}
}
