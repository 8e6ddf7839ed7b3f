package panel

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Records shows the totals, bests and recent games of one set of rules at a time.
type Records struct {
	app.Compo
	Records []Record
	First   int // the one to show at first
	OnWatch func(save.Entry)

	chosen int
}

// A Record is a save.Record with its game's words.
type Record struct {
	save.Record
	Name                string
	NMoves, FewestMoves words.Message
}

// Title names the panel.
func (*Records) Title() words.Message { return words.Records }

// OnInit chooses the first record.
func (c *Records) OnInit() { c.chosen = c.First }

// Render draws the chosen record.
func (c *Records) Render() app.UI {
	if len(c.Records) == 0 {
		return Body(app.P().Text(words.NoRecords.String()))
	}
	options := make([]app.UI, len(c.Records))
	for i, r := range c.Records {
		options[i] = app.Option().Value(i).Selected(i == c.chosen).Text(r.Name)
	}
	record := c.Records[c.chosen]
	body := []app.UI{
		widget.Labelled(words.GameAndRules.String(), app.Select().ID("recordRules").Body(options...).
			OnChange(func(_ app.Context, e app.Event) { c.chosen = widget.NumberOf(e) })),
		record.totals(),
	}
	if record.Coached > 0 {
		body = append(body, app.P().Class("hint").Text(words.CoachedNote.With("n", record.Coached)))
	}
	if len(record.Lengths) > 0 {
		body = append(body, app.H3().Text(words.GameLengths.String()), lengthChart(record.Lengths, record.NMoves))
	}
	return Body(append(body, app.H3().Text(words.RecentGames.String()), c.recent(record))...)
}

func (r Record) totals() app.UI {
	best := func(figure string, coached bool) string {
		switch {
		case r.Won == 0:
			return words.NoBest.String()
		case coached:
			return words.CoachedBest.With("figure", figure)
		}
		return figure
	}
	won := words.Won
	if r.Opponent == replay.Friend {
		won = words.FirstWon
	}
	return widget.Facts(
		widget.Fact{Label: words.Played, Value: words.Number(r.Played)},
		widget.Fact{Label: won, Value: words.Number(r.Won)},
		widget.Fact{Label: words.WinStreak, Value: words.Number(r.Streak)},
		widget.Fact{Label: words.BestTime, Value: best(words.Clock(r.BestTime), r.BestTimeCoached)},
		widget.Fact{Label: r.FewestMoves, Value: best(words.Number(r.Record.FewestMoves), r.FewestMovesCoached)},
		widget.Fact{Label: words.BestStreak, Value: words.Number(r.BestStreak)},
	)
}

func (c *Records) recent(record Record) app.UI {
	results := [...]words.Message{
		replay.Won: words.WonAfter, replay.Lost: words.LostAfter, replay.Drawn: words.DrawnAfter, replay.Unfinished: words.AbandonedAfter,
	}
	if record.Opponent == replay.Friend {
		results[replay.Won], results[replay.Lost] = words.FirstWonAfter, words.SecondWonAfter
	}
	games := make([]app.UI, len(record.Recent))
	for i, game := range record.Recent {
		games[i] = widget.Button("game-"+game.ID, func() { c.OnWatch(game.Entry) }).Class("link").Body(
			widget.Spoken(words.ReplayOf.String()+" "),
			widget.Hinted(results[game.Result].With("moves", record.NMoves.With("n", len(game.Moves))), words.Details(
				words.Date(game.Date), words.Clock(game.Elapsed),
				widget.When(game.Daily, words.DailyMark.String()), widget.When(game.Coached, words.CoachedMark.String()))),
			widget.IconPlay.Draw(),
		)
	}
	return app.Div().Class("list").Body(games...)
}
