package hiloview

import (
	"cmp"
	"slices"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Coach shows the odds and the unseen cards. It is given the view alone, so it
// cannot know more than the player.
type Coach struct {
	app.Compo
	View hilo.View
}

// Render draws the tracker and the three shares.
func (c *Coach) Render() app.UI {
	odds := c.View.Odds()
	share := func(class string, label words.Message, count int, suffix string) app.UI {
		return app.Span().Class(class).Body(
			app.Text(label.String()+" "), widget.Span("figure", words.Fraction.With("n", count, "total", odds.Total())), app.Text(suffix))
	}
	tieChance := " · " + words.Percent(float64(odds.Same)/float64(odds.Total()))
	return app.Div().ID("odds").Role("group").Aria("label", words.Coach.String()).
		DataSet("higher", odds.Higher).DataSet("lower", odds.Lower).DataSet("same", odds.Same).
		Body(c.tracker(), app.P().Class("shares").Body(
			share("higher", words.Higher, odds.Higher, ""), share("tie", words.Tie, odds.Same, tieChance), share("lower", words.Lower, odds.Lower, "")))
}

// tracker has a column for each rank, highest first like the buttons, with a
// mark for each card still unseen.
func (c *Coach) tracker() app.UI {
	value := c.View.Options.Value
	ranks := card.NewDeck(card.Ranks, 1)
	slices.SortFunc(ranks, func(a, b card.Card) int { return value(b) - value(a) })

	columns := make([]app.UI, len(ranks))
	summary := []string{words.UnseenCards.String()}
	for i, rank := range ranks {
		unseen := c.View.Seen.Unseen(rank.Val())
		side := [...]string{"lower", "tie", "higher"}[1+cmp.Compare(value(rank), value(c.View.Showing()))]
		summary = append(summary, words.UnseenRank.With("rank", words.Rank(rank), "n", unseen))
		columns[i] = widget.Span(side, words.RankSymbol(rank)).DataSet("n", unseen)
	}
	return app.Div().Class("tracker").Role("img").Aria("label", words.Sentences(summary...)).Body(columns...)
}
