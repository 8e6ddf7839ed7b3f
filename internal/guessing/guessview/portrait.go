package guessview

import (
	"strings"

	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const iconPerson widget.Icon = "M12 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM5 20c0-7 14-7 14 0z"

// Portrait is a computer's face, cut from its court card, or a person's initial, in the colour of a seat.
func Portrait(seat int, member guesstable.Member) app.UI {
	face := app.Span().Class("portrait", "tinted").DataSet("n", seat).Aria("hidden", true)
	name := member.Player.Name
	switch {
	case !member.IsPerson():
		return face.Body(widget.Faces{}.Image(member.Portrait, true).Alt(""))
	case name == "", name == words.YourFriend.String():
		return face.Body(iconPerson.Draw())
	case name == words.PlayerN.With("n", seat+1):
		return face.Body(app.Text(seat + 1))
	}
	return face.Body(app.Text(strings.ToUpper(string([]rune(name)[0]))))
}
