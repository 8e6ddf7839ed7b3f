package panel

import (
	"errors"

	"cardtable/internal/browser"
	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Fields are one game's part of the set-up form.
type Fields struct {
	Opponent, Rules app.UI // Rules may be nil
	Rare            app.UI // folded under More; may be nil
	Note            app.UI // beside the Deal button; may be nil
}

// Setup edits a draft of the next game. Nothing changes until it is dealt.
type Setup struct {
	app.Compo
	From   table.Setup
	Fields func(draft table.Setup, change func(table.Setup)) Fields
	// OnlyRenames reports whether a set-up would keep the game on screen.
	OnlyRenames func(table.Setup) bool
	OnDeal      func(table.Setup)

	draft      table.Setup
	firstNames [2]string
	seed       string
	seedError  string
}

// Title names the panel.
func (*Setup) Title() words.Message { return words.SetupTitle }

// OnInit starts the draft.
func (c *Setup) OnInit() { c.draft, c.firstNames = c.From, c.From.Names }

// Render draws the form.
func (c *Setup) Render() app.UI {
	fields := c.Fields(c.draft, func(draft table.Setup) { c.draft = draft })
	action := words.Deal
	if setup, err := c.draft.Typed(c.seed); err == nil && c.OnlyRenames(setup) {
		action = words.SaveNames
	}
	return Body(form("setupForm", "deal", action, c.submit, fields.Note,
		fields.Opponent,
		app.Div().Class("pair").Hidden(c.draft.Opponent != replay.Friend).Body(c.name("name1", 0), c.name("name2", 1)),
		fields.Rules,
		widget.More(
			fields.Rare,
			widget.Labelled(words.SeedField.String(), widget.TextField("seed", "", &c.seed).Placeholder("%s", words.Optional.String()).
				Attr("autocapitalize", "none").Attr("spellcheck", "false").Aria("invalid", c.seedError != "").Aria("describedby", "seedError")),
		),
		app.P().ID("seedError").Class("error").Role("alert").Text(c.seedError),
	))
}

func (c *Setup) name(id string, seat int) app.UI {
	return widget.Labelled(words.NameOf.With("n", seat+1),
		widget.TextField(id, c.firstNames[seat], &c.draft.Names[seat]).MaxLength(replay.LongestName).Placeholder("%s", words.Optional.String()))
}

func (c *Setup) submit() {
	setup, err := c.draft.Typed(c.seed)
	if bad, failed := errors.AsType[card.SeedError](err); failed {
		c.seedError = words.BadSeed(bad)
		browser.Element("seed").Focus()
		return
	}
	c.OnDeal(setup)
}
