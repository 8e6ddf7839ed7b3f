package table

import (
	"strconv"
	"strings"

	"cardtable/internal/replay"
	"cardtable/internal/war"
)

// A Result is a finished game in words.
type Result struct {
	Headline string
	Reason   string
	Happy    bool // a person won
}

// Result describes the game on screen, which must have ended.
func (t *Table) Result() Result {
	result := Result{Headline: t.headline(), Happy: !t.playerLost()}
	switch winner := t.winner(); {
	case t.war != nil:
		result.Reason = t.warReason()
	case t.Game.HiLo.Players > 1:
		result.Reason = Count(t.HiLo.Rows[winner].Score, "point") + " to " + strconv.Itoa(t.HiLo.Rows[1-winner].Score) + "."
	case t.Game.Daily:
		result.Reason = "The daily deal is done. Your streak: " + Count(t.Daily().Streak, "day") + "."
	default:
		result.Reason = "You reached " + Count(t.Game.HiLo.Points, "point") + "."
	}
	return result
}

func (t *Table) headline() string {
	switch winner := t.winner(); {
	case winner == war.NoOne:
		return "A draw."
	case t.IsComputer(winner):
		return t.does(winner, "win") + "."
	default:
		return t.does(winner, "win") + "!"
	}
}

// Share returns a line about the game and the fragment of a link to it: to
// the replay while one is open, and otherwise to the same deal. The line gives
// away no card and no name; in War, where the deal decides, not the winner either.
func (t *Table) Share() (text, fragment string) {
	title := Describe(t.Game.Rules(), t.Game.Opponent)
	if t.Replay != nil {
		return "A replay of " + title + ".", t.Replay.Whole.Fragment()
	}
	if date, isDaily := replay.DailyDate(t.Game.Seed); isDaily {
		title += ", daily deal " + string(date)
		if !t.Game.Daily {
			title += " (practice)"
		}
	}
	facts := []string{Count(t.Game.Moves(), MoveName(t.Game.Kind)), ClockText(t.Game.Elapsed)}
	if t.Game.Coached {
		facts = append(facts, "with the coach")
	}
	return title + ": " + strings.Join(facts, ", ") + ". Play the same deal:", t.Game.Deal().Fragment()
}
