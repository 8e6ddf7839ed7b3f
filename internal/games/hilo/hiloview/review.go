package hiloview

import (
	"math"
	"strconv"

	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Review is the panel that tells players how well they guessed, apart from how they fared.
type Review struct {
	app.Compo
	Review *hilotable.Review
	Names  [2]words.Player
	OnOpen func(hilo.Reviewed) // a doubtful guess

	seat int
}

func reviewPanel(t *table.Table, open table.ReviewPanel) panel.Content {
	return &Review{
		Review: open.Review.(*hilotable.Review),
		Names:  table.SetupOf(open.Entry).Players(),
		OnOpen: func(guess hilo.Reviewed) {
			t.Do(table.Watch{Entry: open.Entry, Bookmark: hilotable.BookmarkAt(guess)})
		},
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
	heading := msgGuessByGuess
	if len(review.Latest) < review.Guesses {
		heading = msgLastGuesses
	}
	tiesCost := widget.When(review.PointsLost > 0, msgTiesCost.With("n", review.PointsLost))
	return panel.Body(
		app.P().Class("lede").Text(msgReviewLead.About(c.Names[c.seat], "n", review.Likelier, "total", review.Guesses)),
		app.If(len(c.Review.Players) > 1, &widget.Choice{
			Name:     "reviewed",
			Class:    "halves",
			Legend:   msgGuessesBy,
			Labels:   []string{c.Names[0].String(), c.Names[1].String()},
			Chosen:   c.seat,
			OnChoose: func(seat int) { c.seat = seat },
		}),
		widget.Facts(
			widget.Fact{Label: msgGoodGuesses, Value: msgNOfTotal.With("n", review.Likelier, "total", review.Guesses)},
			widget.Fact{Label: msgRightGuesses, Value: words.Number(review.Right)},
			widget.Fact{Label: msgTies, Value: words.Number(review.Ties)},
		),
		app.P().Text(words.Sentences(luck(review), tiesCost)),
		app.H3().Text(heading.With("n", len(review.Latest))),
		c.timeline(review),
		app.H3().Text(msgAgainstCounting.String()),
		c.comparison(),
	)
}

func luck(review hilo.Review) string {
	extra := int(math.Round(review.Luck()))
	switch {
	case extra > 0:
		return msgCardsKind.With("n", extra)
	case extra < 0:
		return msgCardsUnkind.With("n", -extra)
	}
	return msgCardsFair.String()
}

// timeline has a bar for each guess, as tall as its chance. It wraps like
// text, which leaves each doubtful guess room to be a full-size button.
func (c *Review) timeline(review hilo.Review) app.UI {
	bars, spoken := make([]app.UI, len(review.Latest)), make([]string, len(review.Latest))
	doubts := msgNoneDoubtful
	for i, guess := range review.Latest {
		chance := guess.Odds.Chance(guess.Guess)
		spoken[i] = msgChanceAndVerdict[guess.Verdict].With("chance", words.Percent(chance))
		bars[i] = app.Span().Class("bar", guess.Verdict.String()).DataSet("n", int(math.Round(12*chance)))
		if guess.Doubtful() {
			doubts = msgSomeDoubtful
			bars[i] = widget.Button("doubt"+strconv.Itoa(guess.Move+1), func() { c.OnOpen(guess) }).
				Aria("label", hilotable.Doubt(guess)).Body(bars[i], app.Text(words.Number(guess.Move+1)))
		}
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("timeline").Body(bars...),
		widget.Spoken(msgTimelineSpoken.With("list", words.List(spoken...))),
		app.P().Class("hint").Text(words.Sentences(msgTimelineLegend.String(), doubts.String())),
	)
}

func (c *Review) comparison() app.UI {
	r := c.Review
	sameDeal, typical := "…", "…"
	verdict := words.Working.String()
	if r.Typical > 0 {
		sameDeal, typical = words.Number(r.SameDeal), words.Number(r.Typical)
		verdict = msgShorterThan.With("n", int(math.Round(10*r.LongerShare)))
	}
	caveat := widget.When(len(r.Players) > 1, msgBothCounted.String())
	return app.Div().Class("stack").Body(
		widget.Facts(
			widget.Fact{Label: msgGuessesInGame, Value: words.Number(r.Guesses)},
			widget.Fact{Label: msgCounterSameDeal, Value: sameDeal},
			widget.Fact{Label: msgCounterTypical, Value: typical},
		),
		app.P().Class("two-lines").Text(words.Sentences(verdict, caveat)),
	)
}
