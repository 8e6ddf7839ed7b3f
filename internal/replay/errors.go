package replay

import (
	"errors"
	"fmt"
)

// An Error is why a link cannot be read or a script played. Package words puts
// it into the player's language.
type Error struct {
	Problem    Problem
	Key, Value string
	Earlier    string   // the first value of a key that is given twice
	Allowed    []string // what the value or move could have been
	Count, At  int      // how many moves there are, and where the trouble is
	Cause      error
}

// A Problem is a kind of Error.
type Problem string

// The problems.
const (
	StrayPercent        Problem = "stray percent"
	StrayPercentInValue Problem = "stray percent in value"
	GivenTwice          Problem = "given twice"
	NotAChoice          Problem = "not a choice"
	NotANumber          Problem = "not a number"
	MovesWithoutSeed    Problem = "moves without seed"
	TooManyMoves        Problem = "too many moves"
	MovesAfterEnd       Problem = "moves after end"
	RivalNotAllowed     Problem = "rival not allowed"
	RivalWithoutSeed    Problem = "rival without seed"
	RivalIllegal        Problem = "rival illegal"
	RivalUnfinished     Problem = "rival unfinished"
	NotTheComputers     Problem = "not the computer's move"
	IllegalMove         Problem = "illegal move"
)

func (e Error) Error() string { return fmt.Sprintf("replay: %s: %s=%.20q", e.Problem, e.Key, e.Value) }

// UnknownGame returns the game that a link names, if its error is that this release has no such game.
func UnknownGame(err error) (name string, unknown bool) {
	var cause Error
	if !errors.As(err, &cause) || cause.Problem != NotAChoice || cause.Key != "game" {
		return "", false
	}
	return cause.Value, cause.Value != ""
}
