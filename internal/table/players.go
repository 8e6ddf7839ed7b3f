package table

import (
	"cmp"
	"strconv"
	"strings"

	"cardtable/internal/save"
	"cardtable/internal/war"
)

const you = "You"

// IsComputer reports whether the computer sits in a seat.
func (s *Scene) IsComputer(player int) bool {
	return player == 1 && s.Game.Opponent != "" && s.Game.Opponent != save.Friend
}

// Name is what to call a player.
func (s *Scene) Name(player int) string {
	switch {
	case s.IsComputer(player):
		return "Computer"
	case s.Game.Opponent == save.Friend:
		return cmp.Or(s.Game.Names[player], "Player "+strconv.Itoa(player+1))
	default:
		return you
	}
}

// mention is a name for use in a sentence. A right-to-left one is wrapped in
// isolates, or it would pull the words beside it out of order.
func (s *Scene) mention(player int) string {
	name := s.Name(player)
	rightToLeft := func(r rune) bool { return '\u0590' <= r && r <= '\u08ff' || '\ufb1d' <= r && r <= '\ufefc' }
	if strings.ContainsFunc(name, rightToLeft) {
		return "\u2068" + name + "\u2069"
	}
	return name
}

// does puts a regular verb after a player's name: "You win", "Computer wins".
func (s *Scene) does(player int, verb string) string {
	if name := s.mention(player); name != you {
		return name + " " + verb + "s"
	}
	return you + " " + verb
}

// Whose is a player's name as a possessive.
func (s *Scene) Whose(player int) string {
	if name := s.mention(player); name != you {
		return name + "’s"
	}
	return "Your"
}

// winner is who won the game that has ended. Only War can give war.NoOne.
func (t *Table) winner() int {
	if t.war != nil {
		return t.war.Winner()
	}
	return t.hilo.Turn()
}

// playerLost reports whether the game has ended with no person as its winner.
func (t *Table) playerLost() bool { return t.winner() == war.NoOne || t.IsComputer(t.winner()) }
