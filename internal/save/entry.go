package save

import (
	"slices"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
)

// An Entry is a game as it is kept: its script, and what a link leaves out.
type Entry struct {
	replay.Script
	ID       string        // unique to this game, in the characters of a seed
	Started  int64         // Unix milliseconds; never changes
	Date     replay.Date   // the local date when it started
	Elapsed  time.Duration // kept to the millisecond
	Opponent replay.Opponent
	Names    [2]string
	Coached  bool
	Daily    bool    // the counted first attempt at Date's daily deal
	Turned   [2]bool // who has made their half of a move that takes both players
}

// A Slot is the place of one game in progress. Each kind of game has one, and
// so has each daily deal.
type Slot string

// DailySlot is the slot of a date's daily deal.
func DailySlot(d replay.Date) Slot { return Slot(replay.DailySeed(d)) }

func (s Slot) valid() bool {
	_, daily := replay.DailyDate(card.Seed(s))
	return daily || replay.Standard(replay.Kind(s)) != nil
}

// Slot is where the game is saved.
func (g Entry) Slot() Slot {
	if g.Daily {
		return DailySlot(g.Date)
	}
	return Slot(g.Kind())
}

// A Judged entry has its result.
type Judged struct {
	Entry
	Result replay.Result
}

// inProgress reports whether the game has moves that replacing it would lose.
func (e Judged) inProgress() bool { return e.Result == replay.Unfinished && e.Moves != "" }

// continues reports whether g is the earlier game with no move undone.
func (g Entry) continues(earlier Entry) bool {
	if g.ID != earlier.ID || !g.Continues(earlier.Script) {
		return false
	}
	turnedBack := earlier.Turned[0] && !g.Turned[0] || earlier.Turned[1] && !g.Turned[1]
	return len(g.Moves) > len(earlier.Moves) || !turnedBack
}

// judge checks a game and plays it to find its result.
func judge(g Entry) (Judged, error) {
	if err := g.validate(); err != nil {
		return Judged{}, err
	}
	result, err := g.Play()
	return Judged{g, result}, err
}

// validate checks everything but the moves.
func (g Entry) validate() error {
	switch {
	case !isSeed(g.ID):
		return Error{Problem: BadID, Value: g.ID}
	case !isSeed(string(g.Seed)):
		return Error{Problem: NoSeed}
	case (g.Date != "" || g.Daily) && !g.Date.Valid():
		return Error{Problem: BadDate, Value: string(g.Date)}
	case !isOpponent(g.Opponent):
		return Error{Problem: BadOpponent, Value: string(g.Opponent)}
	case g.Daily && g.Deal() != replay.DailyDeal(g.Date):
		return Error{Problem: NotThatDaily}
	}
	return nil
}

func isOpponent(o replay.Opponent) bool {
	return !o.IsComputer() || o == replay.Computer || slices.Contains(hilo.Strategies(), hilo.Strategy(o))
}

func isSeed(text string) bool {
	seed, err := card.ParseSeed(text)
	return err == nil && string(seed) == text
}
