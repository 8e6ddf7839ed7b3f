package ui

import (
	"cmp"

	"cardtable/internal/replay"
	"cardtable/internal/stats"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/words"
)

// These panels draw on what each game's view says about it.

func recordsPanel(t *table.Table, all []stats.Record, counting bool) panel.Panel {
	records := &panel.Records{Counting: counting, OnWatch: t.Watch}
	for i, r := range all {
		game := viewOf(r.Rules.Kind())
		name := game.Describe(table.Setup{Rules: r.Rules, Opponent: r.Opponent})
		records.Records = append(records.Records, panel.Record{Record: r, Name: name, NMoves: game.NMoves, Figures: game.Figures})
		if open := t.Match.Entry; r.Rules == open.Rules && r.Opponent == open.Opponent {
			records.First = i
		}
	}
	return records
}

func dailyPanel(t *table.Table) panel.Panel {
	daily := &panel.Daily{
		Daily: t.Daily(), Playing: t.Match.Entry.Daily, OnPlay: t.Dealer().PlayDaily, OnWatch: t.Watch, OnLeave: t.LeaveDaily,
	}
	for _, game := range games {
		entry := panel.DailyGame{Kind: game.Kind, Title: game.Title, NMoves: game.NMoves, Figures: game.Figures}
		switch {
		case !replay.Standard(game.Kind).Traits().HasDaily:
		case game.Kind == t.Match.Plugin.Kind:
			daily.Games = append([]panel.DailyGame{entry}, daily.Games...)
		default:
			daily.Games = append(daily.Games, entry)
		}
	}
	return daily
}

func opponentsPanel(t *table.Table, onSetup func()) panel.Panel {
	game, opponents := viewOf(t.Match.Plugin.Kind), &panel.Opponents{OnSetup: onSetup}
	for _, o := range game.Opponents {
		setup := game.Against(t.Dealer().Setup(), o.Opponent)
		label := opponentName(setup).String()
		if setup.Level() != "" {
			label = words.Details(words.Computer.String(), label)
		}
		opponents.Options = append(opponents.Options, panel.Option{
			ID: "against-" + cmp.Or(string(o.Opponent), "solo"), Label: label, Hint: o.Hint.String(),
			Current: o.Opponent == t.Match.Entry.Opponent, OnPress: func() { t.Dealer().Against(o.Opponent) },
		})
	}
	if game.Variants != nil {
		opponents.Variants = game.Variants(t)
	}
	return opponents
}
