package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/save"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) backupPanel() app.UI {
	return a.sheet("Backup",
		app.P().Text("Your games and records are kept in this browser alone. Export them to a file to keep them safe or move them. Importing adds to what is here."),
		app.Div().Class("actions", "stacked").Body(
			a.button("export", a.export).Class("main").Text("Export to a file"),
			app.Label().Class("button").Body(
				app.Text("Import a file"),
				app.Input().ID("import").Type("file").Accept(".json,application/json").OnChange(a.onImport),
			),
			a.button("erase", a.opener(a.erasePanel)).Class("danger").Text("Erase everything"),
		),
	)
}

func (a *App) export() {
	_, today := browser.Now()
	browser.Download("card-table-"+today+".json", a.table.Export())
}

func (a *App) onImport(_ app.Context, e app.Event) {
	// One byte past the limit is enough for the store to refuse a huge file.
	browser.ReadChosenFile(e, save.MaxBackup+1, func(file []byte, ok bool) {
		a.do(a.closing(func() {
			if ok {
				a.table.Import(file)
			} else {
				a.table.Notify("Nothing was imported: the browser could not read that file.")
			}
		}))
	})
}

func (a *App) erasePanel() app.UI {
	return a.sheet("Erase everything?",
		app.P().Text("This removes your games in progress, records, streaks and settings from this browser. It cannot be undone."),
		app.Div().Class("actions").Body(
			a.button("keepAll", a.opener(a.backupPanel)).Text("Keep them"),
			a.button("eraseAll", a.closing(a.table.Erase)).Class("danger").Text("Erase"),
		),
	)
}
