package words

import "strings"

// The players.
const (
	You      Message = "You"
	Computer Message = "Computer"
	PlayerN  Message = "Player {n}"
)

// A Player is someone at the table. The zero value is the reader: "You".
type Player struct{ Name string }

// String is the player's name as a label.
func (p Player) String() string {
	if p.Name == "" {
		return You.String()
	}
	return p.Name
}

// mention is the name for use in a sentence. A right-to-left one is wrapped in
// isolates, or it would pull the words beside it out of order.
func (p Player) mention() string {
	rightToLeft := func(r rune) bool { return '\u0590' <= r && r <= '\u08ff' || '\ufb1d' <= r && r <= '\ufefc' }
	if strings.ContainsFunc(p.Name, rightToLeft) {
		return "\u2068" + p.Name + "\u2069"
	}
	return p.String()
}

// A Personal message is about a player, and so has two forms.
type Personal struct {
	You   Message
	Named Message // has the blank {player}
}

// About chooses the form for a player, and fills its blanks.
func (m Personal) About(player Player, blanks ...any) string {
	if player.Name == "" {
		return m.You.With(blanks...)
	}
	return m.Named.With(append(blanks, "player", player)...)
}
