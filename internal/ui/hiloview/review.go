package hiloview

import (
	"math"
	"strconv"

	"cardtable/internal/hilo"
	"cardtable/internal/table/hilotable"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Review is the panel that tells players how well they guessed, apart from how they fared.
type Review struct {
	app.Compo
	Review hilotable.Review
	OnOpen func(hilo.Reviewed) // a doubtful guess

	seat int
}

// Title names the panel.
func (*Review) Title() words.Message { return words.Review }

// Render draws the review of one player.
func (c *Review) Render() app.UI {
	review := c.Review.Players[c.seat]
	luck := words.GoodLuck
	if review.Luck() < 0 {
		luck = words.BadLuck
	}
	return panel.Body(
		app.If(len(c.Review.Players) > 1, &widget.Choice{
			Name: "reviewed", Class: "halves", Legend: words.GuessesBy, Labels: c.Review.Names[:],
			Chosen: c.seat, OnChoose: func(seat int) { c.seat = seat },
		}),
		widget.Facts(
			widget.Fact{Label: words.LikelierChoice, Value: words.NOfTotal.With("n", review.Likelier, "total", len(review.Guesses))},
			widget.Fact{Label: words.Luck, Value: luck.With("amount", words.Tenths(math.Abs(review.Luck())))},
			widget.Fact{Label: words.LostToTies, Value: words.NPoints.With("n", review.PointsLost)},
		),
		app.P().Text(words.ReviewTotals.With("right", review.Right, "expected", words.Tenths(review.Expected), "ties", review.Ties)),
		app.H3().Text(words.GuessByGuess.String()),
		c.timeline(review),
		app.H3().Text(words.AgainstCounting.String()),
		c.comparison(),
	)
}

// timeline has a bar for each guess, as tall as its chance. It wraps like
// text, which leaves each doubtful guess room to be a full-size button.
func (c *Review) timeline(review hilo.Review) app.UI {
	bars, spoken := make([]app.UI, len(review.Guesses)), make([]string, len(review.Guesses))
	doubts := words.NoneDoubtful
	for i, guess := range review.Guesses {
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
	return app.Div().Class("stack").Body(
		widget.Facts(
			widget.Fact{Label: words.GuessesInGame, Value: words.Number(r.Guesses)},
			widget.Fact{Label: words.CounterSameDeal, Value: words.Number(r.SameDeal)},
			widget.Fact{Label: words.CounterTypical, Value: words.Number(r.Typical)},
		),
		app.P().Text(words.Sentences(
			words.ShorterThan.With("share", words.Percent(r.LongerShare), "n", hilotable.SimulatedGames),
			widget.When(len(r.Players) > 1, words.BothCounted.String()))),
	)
}
