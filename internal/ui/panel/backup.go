package panel

import (
	"cardtable/internal/browser"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Backup exports, imports and erases.
type Backup struct {
	app.Compo
	Importing         int // how far an import has come, in percent, or 0
	OnExport, OnErase func()
	OnImport          func(browser.File)
}

// Title names the panel.
func (*Backup) Title() words.Message { return words.Backup }

// Render draws the three actions.
func (c *Backup) Render() app.UI {
	if c.Importing > 0 {
		return Body(ImportProgress(c.Importing))
	}
	return Body(
		app.P().Text(words.BackupText.String()),
		app.Div().Class("actions", "stacked").Body(
			widget.TextButton("export", words.Export, c.OnExport).Class("main"),
			app.Label().Class("button").Body(
				app.Text(words.Import.String()),
				app.Input().ID("import").Type("file").Accept(".json,application/json").OnChange(c.onFileChosen),
			),
			widget.TextButton("erase", words.EraseAll, c.OnErase).Class("danger"),
		),
		app.P().Class("hint").Text(words.BackupRisk.String()),
	)
}

// ImportProgress is a labelled bar.
func ImportProgress(percent int) app.UI {
	label := words.Importing.With("share", words.Percent(float64(percent)/100))
	return widget.Labelled(label, app.Progress().Max(100).Attr("value", percent))
}

func (c *Backup) onFileChosen(_ app.Context, e app.Event) {
	if file, chosen := browser.ChosenFile(e); chosen {
		c.OnImport(file)
	}
}
