package panel

import (
	"cardtable/internal/browser"
	"cardtable/internal/save"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Menu leads to the other panels, and holds the settings.
type Menu struct {
	app.Compo
	Settings  save.Settings
	SetupHint words.Message
	HasCoach  bool

	OnAdjust                             func(edit func(*save.Settings))
	OnSetup, OnRecords, OnKeys, OnBackup func()
}

// Title names the panel.
func (*Menu) Title() words.Message { return words.Menu }

// Render draws the menu.
func (c *Menu) Render() app.UI {
	return Body(
		app.Div().Class("list").Body(
			link("setup", words.HouseRules, c.SetupHint, c.OnSetup),
			app.If(c.HasCoach, widget.Toggle("coach", words.Coach, words.CoachHint, c.Settings.Coach, func() {
				c.OnAdjust(func(s *save.Settings) { s.Coach = !s.Coach })
			})),
			link("records", words.Records, words.RecordsHint, c.OnRecords),
			widget.Toggle("fourColour", words.FourColour, words.FourColourHint, c.Settings.FourColour, func() {
				c.OnAdjust(func(s *save.Settings) { s.FourColour = !s.FourColour })
			}),
			link("keys", words.Keys, "", c.OnKeys),
			link("backup", words.Backup, "", c.OnBackup),
		),
		widget.Choose("theme", words.Theme, c.Settings.Theme,
			func(theme string) { c.OnAdjust(func(s *save.Settings) { s.Theme = theme }) },
			[]string{"", "light", "dark"}, words.ThemeSystem, words.ThemeLight, words.ThemeDark),
		widget.Labelled(words.LanguageLabel.String(), c.languages()),
	)
}

func (c *Menu) languages() app.UI {
	options := []app.UI{app.Option().Attr("value", "auto").Selected(c.Settings.Language == "").Text(words.AsTheBrowser.String())}
	for _, l := range words.Languages {
		options = append(options, app.Option().Attr("value", l.Tag).Attr("lang", l.Tag).Selected(c.Settings.Language == l.Tag).Text(l.Name))
	}
	return app.Select().ID("language").Body(options...).OnChange(func(_ app.Context, e app.Event) {
		tag := words.LanguageOf(browser.FieldValue(e))
		c.OnAdjust(func(s *save.Settings) { s.Language = tag })
	})
}

func link(id string, label, hint words.Message, open func()) app.UI {
	return widget.Button(id, open).Class("link").Body(widget.Hinted(label.String(), hint.String()), widget.IconForward.Draw())
}
