package ui

import (
	"cmp"

	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// board lays out the open game. The status line keeps one place in the tree in
// every game, because a live region that is replaced is not announced.
func board(t *table.Table, panels panels, status table.Status) app.UI {
	m, game := t.Match, viewOf(t.Match.Plugin.Kind)
	layout := game.Layout(t)
	tools := &Tools{Label: words.GameTools, Tools: playingTools(t, panels)}
	if m.Replay != nil {
		layout.Controls, tools = replayControls(t), &Tools{Label: words.Replay, Tools: watchingTools(t, panels)}
	}
	return app.Main().ID("table").DataSet("moves", m.Pacer.Settled).
		Class(string(game.Kind), string(m.Pacer.Phase), widget.When(m.Replay != nil, "watching"), widget.When(m.ShowsResult(), "ended")).
		Body(
			layout.Stage,
			app.Div().Class("strip").Body(layout.Left, &StatusLine{Status: status}, layout.Right),
			app.Div().Class("rail").Body(layout.Aid, layout.Controls),
			winOverlay(t, panels),
			tools,
			&UndoBar{Offered: t.Dealer().CanUndo(), OnUndo: t.Dealer().Undo},
		)
}

func winOverlay(t *table.Table, panels panels) app.UI {
	m, game := t.Match, viewOf(t.Match.Plugin.Kind)
	if !m.ShowsResult() {
		return &WinOverlay{}
	}
	overlay := &WinOverlay{
		Summary: t.Summary(), Faces: view.Faces(t), Answers: m.Entry.Rival != "", Name: t.Settings.Name,
		OnPlayAgain: t.Dealer().NewGame, OnReplay: func() { t.Watch(t.Match.Whole()) },
	}
	overlay.Figures, overlay.Detail = game.Ending(m)
	if m.Replay == nil { // a reply to a challenge has no time, and needs no answer
		overlay.Time, overlay.OnShare = words.Clock(m.Clock.Elapsed), panels.share
		if m.Entry.CanChallenge() {
			overlay.OnSign = panels.sign
		}
	}
	if game.Review != nil {
		overlay.OnReview = panels.review
	}
	return overlay
}

func replayControls(t *table.Table) app.UI {
	m := t.Match
	controls := &ReplayControls{
		At: len(m.Entry.Moves), Total: len(m.Replay.Whole.Moves), NMoves: m.Plugin.NMoves, Playing: m.Auto, Speed: t.Settings.Speed,
		OnSeek:    func(moves int) { t.Press(func(m *table.Match) { m.Seek(moves) }) },
		OnBack:    func() { t.Press((*table.Match).StepBack) },
		OnForward: func() { t.Press((*table.Match).StepForward) },
		OnToggle:  func() { t.Press((*table.Match).ToggleAuto) },
	}
	if m.Plugin.HasAutoplay {
		controls.OnSpeed = func() { t.Adjust(table.NextSpeed) }
	}
	return controls
}

func playingTools(t *table.Table, panels panels) []Tool {
	tools := []Tool{
		{ID: "rules", Label: words.Rules, OnPress: panels.rules, Opens: true},
		{ID: opponentTool, Label: opponentName(t.Match.Setup()), OnPress: panels.opponents, Opens: true},
	}
	if replay.Standard(t.Match.Plugin.Kind).Traits().HasDaily {
		tools = append(tools, Tool{ID: "daily", Label: words.DailyDeal, OnPress: panels.daily, Opens: true})
	}
	return append(tools, Tool{ID: "newGame", Label: words.NewGame, OnPress: t.Dealer().NewGame})
}

var opponentNames = map[replay.Opponent]words.Message{
	replay.Nobody: words.Solo, replay.Friend: words.AFriend, replay.Computer: words.Computer, replay.Challenger: words.Challenge,
}

func opponentName(setup table.Setup) words.Message {
	return cmp.Or(setup.Level(), opponentNames[setup.Opponent])
}

func watchingTools(t *table.Table, panels panels) (tools []Tool) {
	if t.Match.Replay.Whole.Over() && viewOf(t.Match.Plugin.Kind).Review != nil {
		tools = append(tools, Tool{ID: "reviewReplay", Label: words.Review, OnPress: panels.review, Opens: true})
	}
	return append(tools,
		Tool{ID: "playDeal", Label: words.PlayThisDeal, OnPress: t.Dealer().DealAgain},
		Tool{ID: "shareReplay", Label: words.Share, OnPress: panels.share, Opens: true},
		Tool{ID: "leaveReplay", Label: words.Leave, OnPress: t.StopWatching},
	)
}
