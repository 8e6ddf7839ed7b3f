package replay

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"sync"

	"cardtable/internal/games/war"
)

// War is the Rules of War. Every move is a Flip, so a link gives only their number.
type War war.Options

// Flip is the letter of War's one move.
const Flip = 'f'

// Kind is "war".
func (War) Kind() Kind { return "war" }

// Traits are the same for any options.
func (War) Traits() Traits {
	return Traits{Usual: Computer, Others: []Opponent{Friend}, TakesBoth: true}
}

// allFlips is shared by every script, so that a long history takes no room for its flips.
var allFlips = sync.OnceValue(func() string { return strings.Repeat(string(Flip), MaxMoves) })

func (r War) edit(change func([]field)) (Rules, error) {
	change([]field{
		{key: "ranks", number: &r.Ranks},
		{key: "suits", number: &r.Suits},
		{key: "down", number: &r.Down},
		{key: "pickup", choice: &r.Ordered, off: "shuffled", on: "ordered"},
	})
	return r, war.Options(r).Validate()
}

func (War) readMoves(text string) (string, error) {
	flips, err := strconv.ParseUint(cmp.Or(text, "0"), 10, 31)
	switch {
	case errors.Is(err, strconv.ErrRange), flips > MaxMoves:
		return "", Error{Problem: TooManyMoves}
	case err != nil:
		return "", Error{Problem: MovesNotACount, Value: text}
	}
	return allFlips()[:flips], nil
}

func (War) writeMoves(moves string) string { return strconv.Itoa(len(moves)) }

func (r War) start(s Script) engine { return warEngine{war.New(war.Options(r), s.Seed)} }

type warEngine struct{ game *war.Game }

func (e warEngine) move(letter byte) []string {
	if _, err := e.game.Flip(); err != nil || letter != Flip {
		return []string{string(Flip)}
	}
	return nil
}

func (e warEngine) outcome() Outcome {
	return Outcome{Result: ResultOf(e.game.Over(), e.game.Winner())}
}
