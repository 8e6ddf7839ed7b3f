package save

import (
	"cmp"
	"strings"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
)

// An Entry is a game as it is kept: its script, and what a link leaves out.
type Entry struct {
	replay.Script
	ID             string        // unique to this game, in the characters of a seed
	Started        int64         // Unix milliseconds; never changes
	Date           replay.Date   // a daily's own date, or else the local date of the end
	Elapsed        time.Duration // kept to the millisecond
	replay.Outcome               // Unfinished in the history means abandoned
	Names          [2]string
	Coached        bool
	Daily          bool    // begun as the attempt that counts at Date's daily deal
	Seen           bool    // dealt after its replay was watched
	Turned         [2]bool // who has made their half of a move that takes both players

	// A past game has an end, in Unix milliseconds, and a place in the history.
	// The place is the same number, unless the clock was set back.
	Ended, Order int64
	// Retired is all that version 1 kept of a very old game. See ParseRetired.
	Retired string
}

// A Slot is the place of one game in progress. Each kind of game has one, and
// so has each daily deal.
type Slot string

// DailySlot is the slot of a game's daily deal. They sort by date.
func DailySlot(kind replay.Kind, d replay.Date) Slot {
	if kind == replay.Games[0].Kind() {
		return Slot(replay.DailySeed(d)) // as in version 1
	}
	return Slot(replay.DailySeed(d)) + ":" + Slot(kind)
}

// Kind is the kind of game that the slot holds, or "" if there is no such slot.
func (s Slot) Kind() replay.Kind {
	kind := replay.Kind(s)
	seed, suffix, _ := strings.Cut(string(s), ":")
	if _, daily := replay.DailyDate(card.Seed(seed)); daily {
		kind = cmp.Or(replay.Kind(suffix), replay.Games[0].Kind())
	}
	if replay.Standard(kind) == nil {
		return ""
	}
	return kind
}

// Slot is where the game is saved.
func (g Entry) Slot() Slot {
	if g.Daily {
		return DailySlot(g.Kind(), g.Date)
	}
	return Slot(g.Kind())
}

// Over reports whether the game was played to its end.
func (g Entry) Over() bool { return g.Result != replay.Unfinished }

// Begun reports whether a move, or half of one, has been made.
func (g Entry) Begun() bool { return g.Moves != "" || g.Turned != [2]bool{} }

// InProgress reports whether the game has moves that replacing it would lose.
func (g Entry) InProgress() bool { return g.Begun() && !g.Over() }

// CanBeHalfMade reports whether play can reach the game's Turned.
func (g Entry) CanBeHalfMade() bool {
	return g.Turned == [2]bool{} || g.Turned[0] != g.Turned[1] && g.Rules.Traits().TakesBoth && g.Opponent == replay.Friend
}

// continues reports whether g is the earlier game with no move undone.
func (g Entry) continues(earlier Entry) bool {
	sameHalf := g.Turned == earlier.Turned || earlier.Turned == [2]bool{}
	return g.ID == earlier.ID && g.Continues(earlier.Script) && (sameHalf || len(g.Moves) > len(earlier.Moves))
}

// Judge checks a game from outside, and plays it to find its result.
func Judge(g Entry) (_ Entry, err error) {
	switch {
	case !isSeed(g.ID):
		err = Error{Problem: BadID, Value: g.ID}
	case !isSeed(string(g.Seed)):
		err = Error{Problem: NoSeed}
	case (g.Date != "" || g.Daily) && !g.Date.Valid():
		err = Error{Problem: BadDate, Value: string(g.Date)}
	case !g.Rules.Traits().Allow(g.Opponent):
		err = Error{Problem: BadOpponent, Value: string(g.Opponent)}
	case g.Daily && !g.IsDailyDeal(g.Date):
		err = Error{Problem: NotThatDaily}
	case !g.CanBeHalfMade():
		err = Error{Problem: BadTurned}
	default:
		g.Outcome, err = g.Play()
	}
	return g, err
}

func isSeed(text string) bool {
	seed, err := card.ParseSeed(text)
	return err == nil && string(seed) == text
}
