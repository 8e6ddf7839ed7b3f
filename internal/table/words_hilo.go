package table

import (
	"strconv"

	"cardtable/internal/hilo"
)

const hiloPrompt = "Is the next card higher or lower? Four right in a row score a point."

// hiloStatus tells the latest guess in full, so that it is spoken just once.
func (t *Table) hiloStatus() Status {
	view, last := t.hilo.View(), t.HiLo.Last
	twoPlayers := view.Options.Players > 1
	showing := view.Showing().Name() + " is showing."
	if last == nil {
		if twoPlayers {
			return Status{t.Whose(0) + " turn. Is the next card higher or lower?", showing}
		}
		return Status{hiloPrompt, showing}
	}

	status := Status{Text: last.Turned.Name() + ". " + t.verdict(*last, view.Rows[last.Player].Score)}
	if last.Shuffled {
		status.Text += " The deck ran out, and was shuffled and dealt again."
	}
	if last.Replaced() > 0 {
		status.Aside = showing
		if twoPlayers {
			status.Text += " " + t.Whose(view.Turn) + " turn."
		}
	}
	return status
}

func (t *Table) verdict(out hilo.Outcome, score int) string {
	guess := Capital(out.Guess.String())
	if t.IsComputer(out.Player) {
		guess = "The computer’s " + out.Guess.String()
	}
	switch out.Result {
	case hilo.Right:
		return guess + " was right. " + [...]string{"One", "Two", "Three"}[hilo.RowSize-2-out.Position] + " to go."
	case hilo.Point:
		return guess + " was right. A point! That makes " + strconv.Itoa(score) + "."
	case hilo.Win:
		return guess + " was right. " + t.does(out.Player, "win") + "!"
	case hilo.Tie:
		if out.Lost == 0 {
			return "A tie. The row starts again, with no points to lose."
		}
		return "A tie. " + Count(out.Lost, "point") + " lost."
	default:
		if out.Turned.Val() == out.Against.Val() {
			return "A tie, which counts as a miss."
		}
		return guess + " was wrong: a miss."
	}
}

func doubtStatus(guess hilo.Reviewed) Status {
	return Status{Text: "Next is guess " + strconv.Itoa(guess.Move+1) + ": " + Doubt(guess)}
}

// Doubt says why a guess was doubtful.
func Doubt(guess hilo.Reviewed) string {
	other := hilo.Higher
	if guess.Guess == hilo.Higher {
		other = hilo.Lower
	}
	return guess.Guess.String() + " on the " + guess.Against.Name() + " had a chance of " +
		Percent(guess.Odds.Chance(guess.Guess)) + "; " + other.String() + " had " + Percent(guess.Odds.Chance(other)) + "."
}
