package save

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/war"
)

// An Opponent is who plays second: no one (""), Friend, Computer, or the name
// of the hilo.Strategy that the computer follows.
type Opponent string

// The opponents that are not strategies.
const (
	Friend   = "friend"
	Computer = "computer" // in War, which has no strategy
)

func (o Opponent) valid() bool {
	return o == "" || o == Friend || o == Computer || slices.Contains(hilo.Strategies(), hilo.Strategy(o))
}

// A Game is a replay.Game with what a link leaves out.
type Game struct {
	replay.Game
	ID       string        // unique to this game, in the characters of a seed
	Started  int64         // Unix milliseconds; never changes
	Date     replay.Date   // the local date when it started
	Elapsed  time.Duration // kept to the millisecond
	Opponent Opponent
	Names    [2]string
	Coached  bool
	Daily    bool    // the counted first attempt at Date's daily deal
	Turned   [2]bool // a friend's half-made flip
}

// A Slot is the place of one game in progress.
type Slot string

// The slots of all games but the daily deals.
const (
	HiLoSlot Slot = "hilo"
	WarSlot  Slot = "war"
)

// DailySlot is the slot of a date's daily deal.
func DailySlot(d replay.Date) Slot { return Slot(replay.DailySeed(d)) }

func (s Slot) valid() bool {
	_, daily := replay.DailyDate(card.Seed(s))
	return daily || s == HiLoSlot || s == WarSlot
}

// Slot is where the game is saved.
func (g Game) Slot() Slot {
	if g.Daily {
		return DailySlot(g.Date)
	}
	return Slot(g.Kind)
}

// A Result is how a game ended for player 1.
type Result int

// The results.
const (
	Won Result = iota
	Lost
	Drawn
	Abandoned // or, in a slot, not yet finished
)

func (r Result) String() string { return [...]string{"won", "lost", "drawn", "abandoned"}[r] }

// An Entry is a game with its result.
type Entry struct {
	Game
	Result Result
}

// inProgress reports whether the game has moves that replacing it would lose.
func (e Entry) inProgress() bool { return e.Result == Abandoned && e.Moves() > 0 }

// continues reports whether g is the earlier game with no move undone.
func (g Game) continues(earlier Game) bool {
	if g.ID != earlier.ID || !g.Continues(earlier.Game) {
		return false
	}
	turnedBack := earlier.Turned[0] && !g.Turned[0] || earlier.Turned[1] && !g.Turned[1]
	return g.Moves() > earlier.Moves() || !turnedBack
}

// judge checks a game and plays it to find its result.
func judge(g Game) (Entry, error) {
	if err := g.validate(); err != nil {
		return Entry{}, err
	}
	over, winner, err := play(g.Game)
	switch {
	case err != nil:
		return Entry{}, err
	case !over:
		return Entry{g, Abandoned}, nil
	case winner == war.NoOne:
		return Entry{g, Drawn}, nil
	case winner == 0:
		return Entry{g, Won}, nil
	}
	return Entry{g, Lost}, nil
}

func play(g replay.Game) (over bool, winner int, err error) {
	if g.Kind == replay.War {
		table, err := g.PlayWar()
		if err != nil {
			return false, 0, err
		}
		return table.Over(), table.Winner(), nil
	}
	table, err := g.PlayHiLo()
	if err != nil {
		return false, 0, err
	}
	return table.Over(), table.Turn(), nil
}

// validate checks everything but the moves.
func (g Game) validate() error {
	switch {
	case !isSeed(g.ID):
		return fmt.Errorf("id must be letters and digits, not %s", replay.Quote(g.ID))
	case !isSeed(string(g.Seed)):
		return errors.New("its link needs a seed")
	case (g.Date != "" || g.Daily) && !g.Date.Valid():
		return fmt.Errorf("date must be YYYY-MM-DD, not %s", replay.Quote(string(g.Date)))
	case !g.Opponent.valid():
		return fmt.Errorf("opponent %s is unknown", replay.Quote(string(g.Opponent)))
	case g.Daily && (g.Seed != replay.DailySeed(g.Date) || g.Rules() != replay.Default(replay.HiLo)):
		return errors.New("daily is set, but it is not that date's deal with the standard rules")
	}
	return nil
}

func isSeed(text string) bool {
	seed, err := card.ParseSeed(text)
	return err == nil && string(seed) == text
}
