package hiloview

import (
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/table/hilotable"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func fields(draft table.Setup, change func(table.Setup)) panel.Fields {
	o := hilotable.Options(draft.Rules)
	apply := func() {
		draft.Rules = replay.HiLo(o)
		change(draft)
	}
	seat := func(opponent replay.Opponent) { change(hilotable.Against(draft, opponent)) }

	const coin, middle, counter = replay.Opponent(hilo.Coin), replay.Opponent(hilo.Middle), replay.Opponent(hilo.Counter)
	players := draft.Opponent
	if players.IsComputer() {
		players = middle
	}
	return panel.Fields{
		Opponent: app.Div().Class("stack").Body(
			widget.Choose("opponent", words.Players, players, seat,
				[]replay.Opponent{replay.Nobody, replay.Friend, middle}, words.Solo, words.TwoPlayers, words.Computer),
			app.Div().Class("stack").Hidden(!players.IsComputer()).Body(
				widget.Choose("level", words.Level, draft.Opponent, seat,
					[]replay.Opponent{coin, middle, counter}, words.Coin, words.Middle, words.Counter),
				app.P().Class("hint").Text(words.LevelsHint.String()),
			),
		),
		Rules: app.Div().Class("stack").Body(
			widget.ChooseNumber("points", words.PointsToWin, o.Points, func(n int) { o.Points = n; apply() }, 1, 2, 3, 4, 5),
			app.Div().Class("pair").Body(
				widget.ChooseEither("ace", words.AcesAre, o.AceHigh, func(high bool) { o.AceHigh = high; apply() }, words.Low, words.High),
				widget.ChooseEither("tie", words.TieIs, o.TieIsMiss, func(miss bool) { o.TieIsMiss = miss; apply() }, words.TieResets, words.TieMisses),
			),
		),
	}
}
