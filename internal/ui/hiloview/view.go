// Package hiloview draws Higher or Lower.
package hiloview

import (
	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/table/hilotable"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// View is Higher or Lower, for the interface.
var View = view.View{
	Plugin: hilotable.Plugin, TabID: "showHilo", Tab: words.HiLoTab, MainControl: "higher",
	SetupHint: words.HiLoSetupHint, Figures: panel.Figures{Time: true, FewestMoves: words.FewestGuesses},
	Shortcuts: []view.Shortcut{
		{Keys: []string{"arrowup", "h"}, Label: words.KeyUpOrH, Meaning: words.Higher, Press: guess(hilo.Higher)},
		{Keys: []string{"arrowdown", "l"}, Label: words.KeyDownOrL, Meaning: words.Lower, Press: guess(hilo.Lower)},
	},
	Suits:  func(replay.Rules) int { return card.StandardSuits },
	Layout: layout, Ending: ending, Rules: rules, Fields: fields, Review: review,
}

func guess(g hilo.Guess) func(*table.Match) {
	return func(m *table.Match) { hilotable.Of(m).Guess(g) }
}

func layout(t *table.Table) view.Layout {
	m := t.Match
	scene, onGuess := hilotable.Of(m).Scene, func(g hilo.Guess) { t.Press(guess(g)) }

	stage := &Stage{OnGuess: onGuess}
	for seat := range scene.Options.Players {
		stage.Players = append(stage.Players, playerOf(m, seat, view.Faces(t)))
	}
	buttons, coach := &GuessButtons{Waiting: m.Setup().IsComputer(scene.Turn), OnGuess: onGuess}, widget.Placeholder()
	if m.Coached() {
		buttons.Odds, coach = new(scene.Odds()), &Coach{View: scene.View}
	}
	return view.Layout{
		Stage: stage, Aid: coach, Controls: buttons,
		Left: &Deck{Left: scene.DeckLeft}, Right: &LastCard{Guess: scene.RunEnd, Faces: view.Faces(t)},
	}
}

// playerOf gathers what one player's side of the table shows.
func playerOf(m *table.Match, seat int, faces widget.Faces) Player {
	scene, phase := hilotable.Of(m).Scene, m.Pacer.Phase
	p := Player{
		Seat: seat, Name: m.Setup().Player(seat).String(), Row: scene.Rows[seat], Goal: scene.Options.Points, Faces: faces,
		OnTurn: scene.Turn == seat, Ended: m.Ended(),
	}
	if scene.Options.Players == 1 {
		p.Aim, p.Daily = aim(m.Entry), m.Entry.Daily
	}
	if phase == hilotable.Dealing {
		p.Dealt = scene.Dealt(seat)
	}
	switch last := scene.Last; {
	case last == nil:
	case phase != hilotable.Turning:
		p.Shuffled = last.Shuffled && p.OnTurn
	case last.Player == seat:
		p.Turning = last
	}
	return p
}

func aim(entry save.Entry) string {
	switch date, isDaily := replay.DailyDate(entry.Seed); {
	case entry.Daily:
		return words.AimDaily.With("date", date)
	case isDaily:
		return words.AimPractice.With("date", date)
	}
	return words.AimSolo.With("n", hilotable.Options(entry.Rules).Points)
}

func ending(m *table.Match) ([]widget.Fact, app.UI) {
	return []widget.Fact{{Label: words.Guesses, Value: words.Number(len(m.Entry.Moves))}}, nil
}

func review(t *table.Table) panel.Content {
	entry := t.Match.Whole()
	reviewed := hilotable.NewReview(entry)
	return func() panel.Panel {
		return &Review{Review: reviewed, OnOpen: func(guess hilo.Reviewed) { t.WatchMoment(entry, hilotable.Moment(guess)) }}
	}
}
