package hilotable

import (
	"time"

	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Summary gives the final score.
func (d *driver) Summary(elapsed time.Duration) table.Summary {
	summary := d.setup.Summary(d.Outcome().Result)
	summary.Reason = d.reason()
	summary.Picture = picture(d.runs)
	summary.Score = words.Details(MsgNGuesses.With("n", d.game.Moves()), words.Clock(elapsed))
	return summary
}

func (d *driver) reason() string {
	view := d.game.View()
	switch {
	case d.rival != "":
		return msgFewerGuessesWin.String()
	case view.Options.Players == 1:
		return msgReachedPoints.About(d.setup.Player(0), "n", view.Options.Points)
	}
	return guesstable.MsgPointsTo.With("n", view.Rows[view.Turn].Score, "other", view.Rows[1-view.Turn].Score)
}

var runSquares = [...]string{hilo.Point: "🟩", hilo.Win: "🟩", hilo.Tie: "🟥", hilo.Miss: "⬜"}

// picture has a square for each of the last runs: a point, a tie or a miss.
func picture(runs []hilo.Verdict) (squares string) {
	const most = 12
	if len(runs) > most {
		squares = "…"
		runs = runs[len(runs)-most:]
	}
	for _, verdict := range runs {
		squares += runSquares[verdict]
	}
	return squares
}

// Tags say what sets some rules apart from the standard ones.
func Tags(rules replay.Rules) (tags []string) {
	options := OptionsOf(rules)
	if options.Points != hilo.Default().Points {
		tags = append(tags, msgToPointsTag.With("n", options.Points))
	}
	if options.AceHigh {
		tags = append(tags, msgAceHighTag.String())
	}
	if options.TieIsMiss {
		tags = append(tags, msgTiesMissTag.String())
	}
	return tags
}
