package ui

import (
	"cardtable/internal/replay"
	"cardtable/internal/stats"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
)

// These panels draw on every game's words.

func recordsPanel(t *table.Table, all []stats.Record) *panel.Records {
	records := &panel.Records{}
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
