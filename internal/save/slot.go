package save

import (
	"cmp"
	"strings"

	"cardtable/internal/card"
	"cardtable/internal/replay"
)

// A Slot is the place of one game in progress. Each kind of game has one, and
// so has each daily deal.
type Slot string

// DailySlot is the slot of a game's daily deal. These slots sort by date.
func DailySlot(kind replay.Kind, date replay.Date) Slot {
	slot := Slot(replay.DailySeed(date))
	if kind == replay.DefaultKind {
		return slot
	}
	return slot + ":" + Slot(kind)
}

// Kind is the kind of game that the slot is for. This release may not have such a game.
func (s Slot) Kind() replay.Kind {
	seed, kind, _ := strings.Cut(string(s), ":")
	if _, daily := replay.DailyDate(card.Seed(seed)); daily {
		return cmp.Or(replay.Kind(kind), replay.DefaultKind)
	}
	return replay.Kind(s)
}
