package ui

import (
	"strconv"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) hiloTable() []app.UI {
	t := a.table
	players := t.HiLo.Options.Players
	stage := []app.UI{a.playerArea(0, "playerArea", "pScore")}
	if players > 1 {
		stage = append(stage, a.playerArea(1, "player2Area", "p2Score"))
	}
	controls := a.guessButtons
	if t.Replay != nil {
		controls = a.replayControls
	}
	return []app.UI{
		app.Div().ID("stage").Class(when(players > 1, "two")).
			On("touchstart", a.onTouchStart).On("touchend", a.handler(a.onTouchEnd)).Body(stage...),
		a.statusLine(a.deckCount(), a.lastCard()),
		app.Div().Class("rail").Body(a.coach(), controls()),
	}
}

func (a *App) playerArea(player int, id, scoreID string) app.UI {
	t := a.table
	scene, row := t.HiLo, t.HiLo.Rows[player]
	twoPlayers := scene.Options.Players > 1
	onTurn := scene.Turn == player

	var verdict string
	if last := scene.Last; last != nil && last.Player == player && t.Phase == table.Turning {
		verdict = last.Result.String()
	}
	cards := make([]app.UI, hilo.RowSize)
	for i := range cards {
		cards[i] = a.rowCard(player, i, verdict != "")
	}
	chips := make([]app.UI, scene.Options.Points)
	for i := range chips {
		chips[i] = app.Span().Class("chip",
			when(i < row.Score, "won"),
			when(i == row.Score-1 && (verdict == "point" || verdict == "win"), "fresh"),
			when(verdict == "tie" && i < scene.Last.Lost, "lost"))
	}

	return app.Div().ID("%s", id).Class("player", verdict, when(twoPlayers && onTurn, "on-turn"), when(twoPlayers && !onTurn, "waiting")).
		Role("group").Aria("label", t.Name(player)).Body(
		app.If(!twoPlayers, a.motto()),
		app.P().Class("plate").Body(
			app.Span().Class("name").Dir("auto").Text(a.plateName(player)),
			app.Span().Class("chips").Aria("hidden", true).Body(chips...),
			app.Span().Class("score").Body(
				app.Span().ID("%s", scoreID).Text(row.Score),
				span("goal", " of "+strconv.Itoa(scene.Options.Points)),
			),
			app.If(twoPlayers && onTurn && !t.Ended, span("tag", "to play")),
		),
		app.Div().Class("row").Body(app.Div().Class("cards").Body(cards...), a.callout(player, verdict)),
	)
}

func (a *App) motto() app.UI {
	game := a.table.Game
	aim := "Reach " + table.Count(game.HiLo.Points, "point") + " against the clock"
	if date, isDaily := replay.DailyDate(game.Seed); isDaily {
		aim = "The daily deal of " + string(date) + when(!game.Daily, ", for practice")
	}
	return app.P().Class("motto").Aria("hidden", true).Body(span("", table.Title(game.Kind)), app.Text(aim))
}

func (a *App) plateName(player int) string {
	switch t := a.table; {
	case t.Game.HiLo.Players > 1:
		return t.Name(player)
	case t.Game.Daily:
		return "Daily points"
	default:
		return "Points"
	}
}

func (a *App) rowCard(player, position int, turning bool) app.UI {
	scene := a.table.HiLo
	row := scene.Rows[player]
	// Before the engine has dealt, the first card is the one in play although it is face down.
	current := max(row.FaceUp-1, 0)
	return app.Span().Class("card",
		when(position < current, "passed"),
		when(position == current, "current"),
		when(position == current && turning, "turned"),
		when(position > current, "ahead"),
		when(a.table.Phase == table.Dealing && scene.Dealt(player, position), "dealt"),
	).Body(a.deck().image(row.Cards[position], position < row.FaceUp).Attr("name", "pCardImg"))
}

// callout repeats the heart of the status line, large, over the cards.
func (a *App) callout(player int, verdict string) app.UI {
	t := a.table
	last := t.HiLo.Last
	var text string
	switch {
	case verdict == "point", verdict == "win":
		text = "+1 point"
	case verdict == "tie" && last.Lost > 0:
		text = "Tie: −" + table.Count(last.Lost, "point")
	case verdict == "tie", verdict == "miss":
		text = table.Capital(verdict)
	case last != nil && last.Shuffled && t.Phase != table.Turning && player == t.HiLo.Turn:
		text, verdict = "Deck shuffled", "shuffled"
	default:
		return nil
	}
	// A different element for news that follows a verdict, so that it makes its own entrance.
	if verdict == "shuffled" {
		return app.Div().Class("callout", verdict).Aria("hidden", true).Text(text)
	}
	return span("callout "+verdict, text).Aria("hidden", true)
}

func (a *App) deckCount() app.UI {
	left := a.table.HiLo.DeckLeft
	return app.Div().Class("side").Body(
		pile(left, 8),
		app.Span().Class("caption").Body(spoken("Deck: "), app.Span().ID("deckCount").Text(left), app.Text(" left")),
	)
}

func (a *App) lastCard() app.UI {
	end := a.table.HiLo.RunEnd
	if end == nil {
		return app.Div().Class("side").Aria("hidden", true).Body(app.Span().Class("pile"), span("caption", "Last card"))
	}
	mark := map[hilo.Result]icon{hilo.Point: iconTick, hilo.Win: iconTick, hilo.Tie: iconEqual, hilo.Miss: iconCross}[end.Result]
	return app.Div().Class("side").Body(
		app.Span().Class("pile", end.Result.String()).Body(a.deck().image(end.Turned, true).ID("lastCard"), mark.draw()),
		span("caption", "Last card"),
	)
}

func (a *App) guessButtons() app.UI {
	t := a.table
	button := func(guess hilo.Guess, arrow icon) app.UI {
		var chance string
		if t.ShowsOdds() {
			chance = " " + table.Percent(t.HiLo.Odds().Chance(guess))
		}
		// aria-disabled, because a disabled button would drop the focus.
		return a.button(guess.String(), func() { t.Guess(guess) }).Class("main").
			Aria("disabled", t.IsComputer(t.HiLo.Turn)).
			Body(arrow.draw(), app.Text(table.Capital(guess.String())), span("chance", chance))
	}
	return app.Div().ID("controls").Body(button(hilo.Higher, iconUp), button(hilo.Lower, iconDown))
}
