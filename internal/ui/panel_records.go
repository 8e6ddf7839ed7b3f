package ui

import (
	"runtime/debug"
	"slices"
	"strconv"

	"cardtable/internal/browser"
	"cardtable/internal/save"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) recordsPanel() app.UI { return &recordsPanel{app: a} }

type recordsPanel struct {
	app.Compo
	app     *App
	records []save.Record
	chosen  int
}

func (p *recordsPanel) OnInit() {
	// Reading a long history would set off a collection, which can wait until the panel is up.
	const usualGCPercent = 100
	debug.SetGCPercent(-1)
	browser.After(0, func() { debug.SetGCPercent(usualGCPercent) })

	game := p.app.table.Game
	p.records = p.app.table.Records()
	p.chosen = max(0, slices.IndexFunc(p.records, func(r save.Record) bool {
		return r.Rules == game.Rules() && r.Opponent == game.Opponent
	}))
}

func (p *recordsPanel) Render() app.UI {
	if len(p.records) == 0 {
		return p.app.sheet("Records", app.P().Text("Finish a game, and your bests, streaks and replays will be here."))
	}
	options := make([]app.UI, len(p.records))
	for i, r := range p.records {
		options[i] = app.Option().Value(i).Selected(i == p.chosen).Text(table.Describe(r.Rules, r.Opponent))
	}
	record := p.records[p.chosen]
	body := []app.UI{
		labelled("Game and rules", app.Select().ID("recordRules").Body(options...).OnChange(func(_ app.Context, e app.Event) {
			p.chosen, _ = strconv.Atoi(browser.FieldValue(e)) // always one of the indices above
		})),
		totals(record),
	}
	if record.Coached > 0 {
		body = append(body, app.P().Class("hint").Text("* With the coach, which helped in "+table.Count(record.Coached, "game")+"."))
	}
	if len(record.Lengths) > 0 {
		body = append(body, app.H3().Text("Game lengths"), lengthChart(record.Lengths, table.MoveName(record.Rules.Kind)))
	}
	return p.app.sheet("Records", append(body, app.H3().Text("Recent games"), p.recent(record))...)
}

func totals(r save.Record) app.UI {
	bestTime, fewest := "None", "None"
	if r.Won > 0 {
		bestTime = table.ClockText(r.BestTime) + when(r.BestTimeCoached, "*")
		fewest = strconv.Itoa(r.FewestMoves) + when(r.FewestMovesCoached, "*")
	}
	won := "Won"
	if r.Opponent == save.Friend {
		won = "Player 1 won"
	}
	return facts(
		fact{"Played", strconv.Itoa(r.Played)}, fact{won, strconv.Itoa(r.Won)}, fact{"Win streak", strconv.Itoa(r.Streak)},
		fact{"Best time", bestTime}, fact{"Fewest " + table.Plural(table.MoveName(r.Rules.Kind)), fewest}, fact{"Best streak", strconv.Itoa(r.BestStreak)},
	)
}

func (p *recordsPanel) recent(record save.Record) app.UI {
	a := p.app
	results := map[save.Result]string{save.Won: "Won", save.Lost: "Lost", save.Drawn: "Drawn", save.Abandoned: "Abandoned"}
	if record.Opponent == save.Friend {
		results[save.Won], results[save.Lost] = "Player 1 won", "Player 2 won"
	}
	games := make([]app.UI, len(record.Recent))
	for i, entry := range record.Recent {
		games[i] = a.button("game-"+entry.ID, a.closing(func() { a.table.Watch(entry.Game) })).Class("link").Body(
			app.Span().Body(
				spoken("Replay: "),
				app.Text(results[entry.Result]+" after "+table.Count(entry.Moves(), table.MoveName(entry.Kind))+" "),
				span("hint", string(entry.Date)+" · "+table.ClockText(entry.Elapsed)+when(entry.Daily, " · daily")+when(entry.Coached, " · coached")),
			),
			iconPlay.draw(),
		)
	}
	return app.Div().Class("list").Body(games...)
}
