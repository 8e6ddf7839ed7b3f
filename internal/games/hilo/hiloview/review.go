package hiloview

import (
	"math"
	"strconv"

	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Review is the panel that tells players how well they guessed, apart from how they fared.
type Review struct {
	app.Compo
	Review *hilotable.Review
	OnOpen func(hilo.Reviewed) // a doubtful guess

	seat int
}

// Title names the panel.
func (*Review) Title() words.Message { return words.Review }

// Render draws the review of one player.
func (c *Review) Render() app.UI {
	if c.Review.Players == nil {
		return panel.Body(app.P().Text(words.Working.String()))
	}
	review, names, heading := c.Review.Players[c.seat], c.Review.Names, words.GuessByGuess
	if len(review.Latest) < review.Guesses {
		heading = words.LastGuesses
	}
	return panel.Body(
		app.P().Class("lede").Text(words.ReviewLead.About(names[c.seat], "n", review.Likelier, "total", review.Guesses)),
		app.If(len(c.Review.Players) > 1, &widget.Choice{
			Name: "reviewed", Class: "halves", Legend: words.GuessesBy, Labels: []string{names[0].String(), names[1].String()},
			Chosen: c.seat, OnChoose: func(seat int) { c.seat = seat },
		}),
		widget.Facts(
			widget.Fact{Label: words.GoodGuesses, Value: words.NOfTotal.With("n", review.Likelier, "total", review.Guesses)},
			widget.Fact{Label: words.RightGuesses, Value: words.Number(review.Right)},
			widget.Fact{Label: words.Ties, Value: words.Number(review.Ties)},
		),
		app.P().Text(words.Sentences(luck(review), widget.When(review.PointsLost > 0, words.TiesCost.With("n", review.PointsLost)))),
		app.H3().Text(heading.With("n", len(review.Latest))),
		c.timeline(review),
		app.H3().Text(words.AgainstCounting.String()),
		c.comparison(),
	)
}

func luck(review hilo.Review) string {
	switch extra := int(math.Round(review.Luck())); {
	case extra > 0:
		return words.CardsKind.With("n", extra)
	case extra < 0:
		return words.CardsUnkind.With("n", -extra)
	}
	return words.CardsFair.String()
}

// timeline has a bar for each guess, as tall as its chance. It wraps like
// text, which leaves each doubtful guess room to be a full-size button.
func (c *Review) timeline(review hilo.Review) app.UI {
	bars, spoken := make([]app.UI, len(review.Latest)), make([]string, len(review.Latest))
	doubts := words.NoneDoubtful
	for i, guess := range review.Latest {
		chance := guess.Odds.Chance(guess.Guess)
		spoken[i] = words.ChanceAndVerdict[guess.Verdict].With("chance", words.Percent(chance))
		bars[i] = app.Span().Class("bar", guess.Verdict.String()).DataSet("n", int(math.Round(12*chance)))
		if guess.Doubtful() {
			doubts = words.SomeDoubtful
			bars[i] = widget.Button("doubt"+strconv.Itoa(guess.Move+1), func() { c.OnOpen(guess) }).
				Aria("label", hilotable.Doubt(words.DoubtfulGuess, guess)).Body(bars[i], app.Text(words.Number(guess.Move+1)))
		}
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("timeline").Body(bars...),
		widget.Spoken(words.TimelineSpoken.With("list", words.List(spoken...))),
		app.P().Class("hint").Text(words.Sentences(words.TimelineLegend.String(), doubts.String())),
	)
}

func (c *Review) comparison() app.UI {
	r := c.Review
	sameDeal, typical, verdict := "…", "…", words.Working.String()
	if r.Typical > 0 {
		sameDeal, typical = words.Number(r.SameDeal), words.Number(r.Typical)
		verdict = words.ShorterThan.With("n", int(math.Round(10*r.LongerShare)))
	}
	return app.Div().Class("stack").Body(
		widget.Facts(
			widget.Fact{Label: words.GuessesInGame, Value: words.Number(r.Guesses)},
			widget.Fact{Label: words.CounterSameDeal, Value: sameDeal},
			widget.Fact{Label: words.CounterTypical, Value: typical},
		),
		app.P().Class("two-lines").Text(words.Sentences(verdict, widget.When(len(r.Players) > 1, words.BothCounted.String()))),
	)
}
