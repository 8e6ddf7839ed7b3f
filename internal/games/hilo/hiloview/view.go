// Package hiloview draws Higher or Lower.
package hiloview

import (
	"cmp"

	"cardtable/internal/card"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/guessing/guessview"
	"cardtable/internal/replay"
	"cardtable/internal/table"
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
	Shortcuts: guessview.Shortcuts(guess),
	Opponents: []view.Opponent{
		{Opponent: replay.Nobody, Hint: words.SoloHint}, {Opponent: replay.Friend, Hint: words.FriendHint},
		{Opponent: easy, Hint: words.HiLoEasyHint}, {Opponent: normal, Hint: words.HiLoNormalHint}, {Opponent: hard, Hint: words.HiLoHardHint},
	},
	Suits:  func(replay.Rules) int { return card.StandardSuits },
	Layout: layout, Ending: ending, Rules: rules, Fields: fields, Review: review,
}

const easy, normal, hard = replay.Opponent(hilo.Coin), replay.Opponent(hilo.Middle), replay.Opponent(hilo.Counter)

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
	if m.Entry.Rival != "" {
		stage.Rival = &Rival{
			Name: m.Setup().Player(1).String(), Progress: scene.Rival, Goal: scene.Options.Points, Guesses: scene.Guesses, ToBeat: len(m.Entry.Rival),
		}
	}
	ladder := &guessview.Ladder{Options: scene.Options, Note: risk(scene.View), Coached: m.Coached(), Seen: scene.Seen}
	buttons := &guessview.GuessButtons{Waiting: m.Setup().IsComputer(scene.Turn), OnGuess: onGuess}
	if ladder.InPlay = hilotable.Of(m).InPlay(); ladder.InPlay {
		if ladder.Card = scene.Showing(); ladder.Coached {
			buttons.Odds = new(scene.Odds())
		}
	}
	return view.Layout{Stage: stage, Aid: ladder, Controls: buttons, Left: &guessview.Deck{Left: scene.DeckLeft}, Right: pair(scene.Last, view.Faces(t))}
}

func risk(v hilo.View) string {
	aces, tie := words.AcesLow, words.TieWipes
	if v.Options.AceHigh {
		aces = words.AcesHigh
	}
	score := v.Rows[v.Turn].Score
	if v.Options.TieIsMiss {
		tie = words.TieMissesNote
	} else if score > 0 {
		tie = words.TieRisks
	}
	return words.Details(aces.String(), tie.With("n", score))
}

// pair keeps the two cards of a guess in view once they have left the row.
func pair(last *hilo.Outcome, faces widget.Faces) app.UI {
	if last == nil || last.Replaced() == 0 {
		return &guessview.Pair{}
	}
	verdict := last.Verdict
	if verdict.Held() {
		verdict = hilo.Right
	}
	return &guessview.Pair{Against: last.Against, Turned: last.Turned, Verdict: verdict.String(), Faces: faces}
}

// playerOf gathers what one player's side of the table shows.
func playerOf(m *table.Match, seat int, faces widget.Faces) Player {
	scene, phase := hilotable.Of(m).Scene, m.Pacer.Phase
	p := Player{
		Seat: seat, Name: m.Setup().Player(seat).String(), Row: scene.Rows[seat], Goal: scene.Options.Points, Faces: faces,
		OnTurn: scene.Turn == seat, Ended: m.Ended(),
	}
	if scene.Options.Players == 1 {
		p.Aim, p.Daily = cmp.Or(guessview.DailyHeading(m.Entry), words.AimSolo.With("n", p.Goal)), m.Entry.Daily
	}
	if phase == table.Dealing {
		p.Dealt = scene.Dealt(seat)
	}
	if phase == table.Turning && scene.Last.Player == seat {
		p.Turning = scene.Last
	}
	p.Slow, p.Shuffling = scene.Slow && p.OnTurn, phase == hilotable.Shuffling && p.OnTurn
	return p
}

func ending(m *table.Match) ([]widget.Fact, app.UI) {
	if entry, setup := m.Entry, m.Setup(); entry.Rival != "" {
		guesses := widget.Line{Label: words.Guesses, Own: len(entry.Moves), Rival: len(entry.Rival)}
		return nil, widget.Versus([2]words.Player{setup.Player(0), setup.Player(1)}, guesses)
	}
	return []widget.Fact{{Label: words.Guesses, Value: words.Number(len(m.Entry.Moves))}}, nil
}

func review(t *table.Table) panel.Content {
	entry := t.Match.Whole()
	reviewed := hilotable.NewReview(entry)
	t.Meanwhile(reviewed.Step)
	return func() panel.Panel {
		return &Review{Review: reviewed, OnOpen: func(guess hilo.Reviewed) { t.WatchMoment(entry, hilotable.Moment(guess)) }}
	}
}
