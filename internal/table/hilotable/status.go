package hilotable

import (
	"cardtable/internal/hilo"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Status tells the latest guess in full, so that it is spoken just once.
func (d *Driver) Status() table.Status {
	view, last := d.game.View(), d.Scene.Last
	var showing, turn string
	if d.match.Entry.Seed != "" {
		showing = words.CardShowing.With("card", view.Showing())
	}
	if view.Options.Players > 1 {
		turn = words.Turn.About(d.match.Setup().Player(view.Turn))
	}
	switch {
	case last == nil && turn == "":
		return table.Status{Text: words.HiLoPrompt.String(), Aside: showing}
	case last == nil:
		return table.Status{Text: words.Sentences(turn, words.HiLoQuestion.String()), Aside: showing}
	}

	text := words.Sentences(words.CardTurned.With("card", last.Turned), d.verdict(*last, view.Rows[last.Player].Score))
	if last.Shuffled {
		text = words.Sentences(text, words.Reshuffled.String())
	}
	if last.Replaced() == 0 {
		return table.Status{Text: text}
	}
	return table.Status{Text: words.Sentences(text, turn), Aside: showing}
}

// toGo is indexed by the position of the card just turned.
var toGo = [...]words.Message{1: words.ThreeToGo, 2: words.TwoToGo, 3: words.OneToGo}

func (d *Driver) verdict(out hilo.Outcome, score int) string {
	setup := d.match.Setup()
	right, wrong := words.GuessRight.For(out.Guess), words.GuessWrong.For(out.Guess)
	if setup.IsComputer(out.Player) {
		right, wrong = words.ComputerRight.For(out.Guess), words.ComputerWrong.For(out.Guess)
	}
	switch {
	case out.Verdict == hilo.Right:
		return words.Sentences(right.String(), toGo[out.Position].String())
	case out.Verdict == hilo.Point:
		return words.Sentences(right.String(), words.PointMade.With("n", score))
	case out.Verdict == hilo.Win:
		return words.Sentences(right.String(), words.Wins.About(setup.Player(out.Player)))
	case out.Verdict == hilo.Tie && out.Lost == 0:
		return words.TieLostNothing.String()
	case out.Verdict == hilo.Tie:
		return words.TieLostPoints.With("n", out.Lost)
	case out.Turned.Val() == out.Against.Val():
		return words.TieIsAMiss.String()
	}
	return wrong.String()
}

// Reason gives the final score.
func (d *Driver) Reason() string {
	view := d.game.View()
	if view.Options.Players == 1 {
		return words.ReachedPoints.With("n", view.Options.Points)
	}
	return words.PointsTo.With("n", view.Rows[view.Turn].Score, "other", view.Rows[1-view.Turn].Score)
}
