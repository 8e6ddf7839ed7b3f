package ui

import (
	"slices"

	"cardtable/internal/games/bank/bankview"
	"cardtable/internal/games/hilo/hiloview"
	"cardtable/internal/games/war/warview"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/view"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// games lists every game, in the order of their tabs.
var games = []view.View{hiloview.View, bankview.View, warview.View}

var tabs = each(func(v view.View) Tab { return Tab{Kind: v.Kind, ID: v.TabID, Label: v.Tab} })

func plugins() []table.Plugin { return each(func(v view.View) table.Plugin { return v.Plugin }) }

func each[T any](part func(view.View) T) (parts []T) {
	for _, game := range games {
		parts = append(parts, part(game))
	}
	return parts
}

func viewOf(kind replay.Kind) view.View {
	return games[slices.IndexFunc(games, func(v view.View) bool { return v.Kind == kind })]
}

// Shell is the first screen of a game with every card face down, for prerendering.
func Shell(kind replay.Kind) app.UI {
	a := &App{table: table.Blank(viewOf(kind).Plugin), timer: &Timer{}}
	a.speech.read(a.table)
	return a.Render()
}
