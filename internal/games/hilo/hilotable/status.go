package hilotable

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Status tells the latest guess in full, so that it is spoken just once.
func (d *Driver) Status() table.Status {
	entry, view, last := d.match.Entry, d.Scene.Told, d.Scene.Last
	var showing, turn string
	if entry.Seed != "" {
		showing = words.CardShowing.With("card", view.Showing())
	}
	if view.Options.Players > 1 {
		turn = words.Turn.About(d.match.Setup().Player(view.Turn))
	}
	switch {
	case last == nil && entry.Rival != "":
		return table.Status{Text: words.HiLoChallenge.With("player", d.match.Setup().Player(1), "n", len(entry.Rival)), Aside: showing}
	case last == nil && turn == "":
		return table.Status{Text: words.HiLoPrompt.String(), Aside: showing}
	case last == nil:
		return table.Status{Text: words.Sentences(turn, words.HiLoQuestion.String()), Aside: showing}
	}

	if last.Replaced() > 0 && d.Scene.Guesses == d.match.Told { // only the new card is news
		return table.Status{Text: words.Sentences(showing, words.HiLoQuestion.String())}
	}
	status := table.Status{Text: Tell(*last, view.Rows[last.Player].Score, d.match.Setup())}
	if last.Verdict == hilo.Win {
		status.Text = words.Sentences(status.Text, d.match.Headline())
	}
	if last.Shuffled {
		status.Text = words.Sentences(status.Text, words.Reshuffled.String())
	}
	if last.Replaced() > 0 { // the table itself shows whose turn it is
		status.Aside = words.Sentences(turn, showing)
	}
	status.Aside = words.Sentences(status.Aside, d.rivalNews())
	return status
}

// toGo is indexed by the position of the card just turned.
var toGo = [...]words.Message{1: words.ThreeToGo, 2: words.TwoToGo, 3: words.OneToGo}

// Tell puts a guess into words, given its player's score afterwards.
func Tell(out hilo.Outcome, score int, setup table.Setup) string {
	player := setup.Player(out.Player)
	right := words.Sentences(words.CardTurned.With("card", out.Turned), words.GuessRight.For(out.Guess).String())
	pair := words.CardAfterCard.With("card", out.Turned, "before", out.Against)
	switch {
	case out.Verdict == hilo.Right && setup.IsComputer(out.Player):
		return words.Sentences(words.CardTurned.With("card", out.Turned), words.ComputerRight.For(out.Guess).String(), toGo[out.Position].String())
	case out.Verdict == hilo.Right:
		return words.Sentences(right, toGo[out.Position].String())
	case out.Verdict == hilo.Point:
		return words.Sentences(right, words.PointMade.About(player, "n", score))
	case out.Verdict == hilo.Win:
		return right
	case out.Verdict == hilo.Tie && out.Lost == 0:
		return words.Sentences(pair, words.TieLostNothing.About(player))
	case out.Verdict == hilo.Tie:
		return words.Sentences(pair, words.TieLostPoints.About(player, "n", out.Lost))
	case out.Turned.Val() == out.Against.Val():
		return words.Sentences(pair, words.TieIsAMiss.About(player))
	case out.Guess == hilo.Higher:
		return words.Sentences(pair, words.HigherMissed.About(player))
	}
	return words.Sentences(pair, words.LowerMissed.About(player))
}

// rivalNews is spoken at the end of each run, which is often enough to follow the race.
func (d *Driver) rivalNews() string {
	switch rival := d.match.Setup().Player(1); {
	case d.rival == nil || d.game.Over():
	case d.Scene.Guesses == len(d.rival.moves):
		return words.RivalFinished.With("player", rival)
	case d.Scene.Last.Verdict != hilo.Right && !d.Scene.Rival.Finished:
		return words.RivalPoints.With("player", rival, "n", d.Scene.Rival.Score)
	}
	return ""
}

// Reason gives the final score.
func (d *Driver) Reason() string {
	switch view := d.game.View(); {
	case d.rival != nil:
		return words.FewerGuessesWin.String()
	case view.Options.Players == 1:
		return words.ReachedPoints.With("n", view.Options.Points)
	default:
		return words.PointsTo.With("n", view.Rows[view.Turn].Score, "other", view.Rows[1-view.Turn].Score)
	}
}

var runMarks = [...]string{hilo.Point: "🟩", hilo.Win: "🟩", hilo.Tie: "🟥", hilo.Miss: "⬜"}

// Boast has a square for each of the last runs: a point, a tie or a miss.
func (d *Driver) Boast() (picture, score string) {
	const most = 12
	runs := d.Scene.runs
	if len(runs) > most {
		picture, runs = "…", runs[len(runs)-most:]
	}
	for _, verdict := range runs {
		picture += runMarks[verdict]
	}
	return picture, words.Details(words.NGuesses.With("n", d.game.Moves()), words.Clock(d.match.Clock.Elapsed))
}
