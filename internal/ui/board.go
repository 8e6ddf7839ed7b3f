package ui

import (
	"cardtable/internal/table"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// board lays out the open game. The status line keeps one place in the tree in
// every game, because a live region that is replaced is not announced.
func board(t *table.Table, panels panels) app.UI {
	m, game := t.Match, viewOf(t.Match.Plugin.Kind)
	layout := game.Layout(t)
	tools := &Tools{Label: words.GameTools, Tools: playingTools(t, panels, layout.Tools)}
	if m.Replay != nil {
		layout.Controls, tools = replayControls(t), &Tools{Label: words.Replay, Tools: watchingTools(t, panels)}
	}
	return app.Main().ID("table").DataSet("moves", m.Pacer.Settled).
		Class(string(game.Kind), string(m.Pacer.Phase), widget.When(m.Replay != nil, "watching"), widget.When(showsResult(t), "ended")).
		Body(
			layout.Stage,
			app.Div().Class("strip").Body(layout.Left, &StatusLine{Status: m.Status()}, layout.Right),
			app.Div().Class("rail").Body(layout.Aid, layout.Controls),
			winOverlay(t, panels),
			tools,
			&UndoBar{Offered: t.Dealer().CanUndo(), OnUndo: t.Dealer().Undo},
		)
}

func showsResult(t *table.Table) bool { return t.Match.Ended() && t.Match.Replay == nil }

func winOverlay(t *table.Table, panels panels) app.UI {
	if !showsResult(t) {
		return &WinOverlay{}
	}
	game := viewOf(t.Match.Plugin.Kind)
	figures, chart := game.Ending(t.Match)
	overlay := &WinOverlay{
		Summary: t.Summary(), Time: t.Match.Clock.Elapsed, Figures: figures, Chart: chart,
		OnPlayAgain: t.Dealer().NewGame, OnReplay: func() { t.Watch(t.Match.Whole()) }, OnShare: panels.share,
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

func playingTools(t *table.Table, panels panels, own []view.Tool) []view.Tool {
	tools := append([]view.Tool{{ID: "rules", Label: words.Rules, OnPress: panels.rules, Opens: true}}, own...)
	if t.Match.Plugin.HasDaily {
		tools = append(tools, view.Tool{ID: "daily", Label: words.DailyDeal, OnPress: panels.daily, Opens: true})
	}
	return append(tools, view.Tool{ID: "newGame", Label: words.NewGame, OnPress: t.Dealer().NewGame})
}

func watchingTools(t *table.Table, panels panels) (tools []view.Tool) {
	if t.Match.Replay.Finished && viewOf(t.Match.Plugin.Kind).Review != nil {
		tools = append(tools, view.Tool{ID: "reviewReplay", Label: words.Review, OnPress: panels.review, Opens: true})
	}
	return append(tools,
		view.Tool{ID: "playDeal", Label: words.PlayThisDeal, OnPress: t.Dealer().DealAgain},
		view.Tool{ID: "shareReplay", Label: words.Share, OnPress: panels.share, Opens: true},
		view.Tool{ID: "leaveReplay", Label: words.Leave, OnPress: t.StopWatching},
	)
}
