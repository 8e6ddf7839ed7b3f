package partyview

import (
	"strings"

	"cardtable/internal/games/party"
	"cardtable/internal/games/party/partytable"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Seat is one player, with their bank and how near it is to the goal.
type Seat struct {
	app.Compo
	Number int // from 0
	Member partytable.Member
	Bank   int
	ToMove bool
	Brink  bool // one right guess from winning
}

// Render draws the seat. Its data-kind has a computer fidget as its temperament would.
func (c *Seat) Render() app.UI {
	var temperament string
	if !c.Member.IsPerson() {
		temperament = c.Member.Temperament.String()
	}
	return app.Li().ID("seat%d", c.Number+1).Class("chair", "tinted", widget.When(c.Brink, "brink")).
		DataSet("n", c.Number).DataSet("kind", string(c.Member.Kind)).Aria("current", c.ToMove).
		Body(
			portrait(c.Number, c.Member),
			widget.Name(c.Member.Player.String()),
			widget.Span("temperament", temperament),
			widget.Spoken(guesstable.MsgBanked.String()),
			app.Span().ID("banked%d", c.Number+1).Class("sum").Text(c.Bank),
			app.Progress().Max(party.Goal).Attr("value", min(c.Bank, party.Goal)).Aria("hidden", true),
		)
}

// portrait is a computer's face, cut from its court card, or a person's initial.
func portrait(seat int, member partytable.Member) app.UI {
	face := app.Span().Class("portrait", "tinted").DataSet("n", seat).Aria("hidden", true)
	name := member.Player.Name
	switch {
	case !member.IsPerson():
		return face.Body(widget.Faces{}.Image(member.Portrait, true).Alt(""))
	case name == "":
		return face.Body(widget.IconStar.Draw())
	case name == words.PlayerN.With("n", seat+1):
		return face.Body(app.Text(seat + 1))
	}
	return face.Body(app.Text(strings.ToUpper(string([]rune(name)[0]))))
}
