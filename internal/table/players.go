package table

import (
	"cmp"
	"strconv"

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

// does puts a regular verb after a player's name: "You win", "Computer wins".
func (s *Scene) does(player int, verb string) string {
	if name := s.Name(player); name != you {
		return name + " " + verb + "s"
	}
	return you + " " + verb
}

// Whose is a player's name as a possessive.
func (s *Scene) Whose(player int) string {
	if name := s.Name(player); name != you {
		return name + "’s"
	}
	return "Your"
}

// winner is who won the game that has ended, or war.NoOne.
func (t *Table) winner() int {
	if t.war != nil {
		return t.war.Winner()
	}
	return t.hilo.Turn()
}

// playerLost reports whether the game has ended with no person as its winner.
func (t *Table) playerLost() bool { return t.winner() == war.NoOne || t.IsComputer(t.winner()) }
