package hiloview

import (
	"math"

	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/guessing/guessview"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Review is the panel that tells players how well they guessed, apart from how they fared.
type Review struct {
	app.Compo
	Review  *hilotable.Review
	Names   [2]words.Player
	Revisit guessview.Revisit

	seat int
}

func reviewPanel(t *table.Table, open table.ReviewPanel) panel.Content {
	return &Review{
		Review:  open.Review.(*hilotable.Review),
		Names:   table.SetupOf(open.Entry).Players(),
		Revisit: guessview.RevisitOf(t, open.Entry),
	}
}

// Title names the panel.
func (*Review) Title() words.Message { return words.Review }

// Render draws the review of one player.
func (c *Review) Render() app.UI {
	if c.Review.Players == nil {
		return panel.Body(app.P().Text(words.Working.String()))
	}
	review := c.Review.Players[c.seat]
	solo := len(c.Review.Players) == 1
	tiesCost := widget.When(review.PointsLost > 0, msgTiesCost.With("n", review.PointsLost))
	doubts := msgDoubts.String()
	if len(review.Doubts) < review.Guesses-review.Likelier {
		doubts = msgLastDoubts.With("n", len(review.Doubts))
	}
	return panel.Body(
		app.If(!solo, &widget.Choice{
			Name:     "reviewed",
			Class:    "halves",
			Legend:   msgGuessesBy,
			Labels:   []string{c.Names[0].String(), c.Names[1].String()},
			Chosen:   c.seat,
			OnChoose: func(seat int) { c.seat = seat },
		}),
		app.P().Class("lede").Text(msgReviewLead.With("n", review.Likelier, "total", review.Guesses)),
		app.Div().Class("stack", "expert").Body(
			widget.Versus([2]words.Player{c.Names[c.seat], {Name: msgExpert.String()}},
				widget.Line{Label: msgRightGuesses, Own: review.Right, Rival: review.ExpertRight},
				widget.Line{Label: msgWrongGuesses, Own: review.Wrong(), Rival: review.ExpertWrong()},
				widget.Line{Label: msgTies, Own: review.Ties, Rival: review.Ties},
			),
			app.P().Class("hint").Text(msgExpertIs.String()),
		),
		app.P().Text(words.Sentences(luck(review), tiesCost)),
		runChart(review.Latest),
		&guessview.Moments{Revisit: c.Revisit, Name: "doubt", Heading: doubts, Moments: c.Review.TellDoubts(c.seat)},
		app.If(solo, c.length()),
	)
}

func luck(review hilo.Review) string {
	expected := int(math.Round(review.Expected))
	switch {
	case review.Luck() >= 1:
		return msgCardsKind.With("n", expected)
	case review.Luck() <= -1:
		return msgCardsUnkind.With("n", expected)
	}
	return msgCardsFair.String()
}

// length sets a solo game beside the expert's whole games.
func (c *Review) length() app.UI {
	r := c.Review
	sameDeal, typical := "…", "…"
	verdict := words.Working.String()
	if r.Typical > 0 {
		sameDeal, typical = words.Number(r.SameDeal), words.Number(r.Typical)
		verdict = msgShorterThan.With("share", words.Percent(r.LongerShare))
	}
	return app.Div().Class("stack").Body(
		app.H3().Text(msgGuessesToWin.String()),
		widget.Facts(
			widget.Fact{Label: msgThisGame, Value: words.Number(r.Players[0].Guesses)},
			widget.Fact{Label: msgCounterSameDeal, Value: sameDeal},
			widget.Fact{Label: msgCounterTypical, Value: typical},
		),
		app.P().Class("two-lines").Text(verdict),
	)
}
