package guessview

import (
	"cardtable/internal/card"
	"cardtable/internal/games/hilo"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Ladder shows where the card in play stands among the ranks and, with the
// coach, which cards are still unseen. It cannot know more than the player.
type Ladder struct {
	app.Compo
	Card    card.Card
	InPlay  bool // false while there is no card to guess on
	Options hilo.Options
	Note    string // what is at risk
	Coached bool
	Seen    hilo.Seen
}

// Render draws the ranks, lowest first.
func (c *Ladder) Render() app.UI {
	rungs, spoken := make([]app.UI, card.Ranks), []string{words.UnseenCards.String()}
	for _, rank := range card.NewDeck(card.Ranks, 1) {
		rung := widget.Span(widget.When(c.InPlay && rank.Val() == c.Card.Val(), "here"), words.RankSymbol(rank))
		if c.Coached {
			rung.DataSet("n", c.Seen.Unseen(rank.Val()))
			spoken = append(spoken, words.UnseenRank.With("rank", words.Rank(rank), "n", c.Seen.Unseen(rank.Val())))
		}
		rungs[c.Options.Value(rank)-c.Options.Value(c.lowest())] = rung
	}
	ranks, note := app.Div().Class("rungs").Body(rungs...), app.P().Class("risk").Body(&widget.ChangingText{Text: c.Note})
	if !c.Coached {
		return app.Div().Class("ladder").Body(ranks.Aria("hidden", true), note)
	}
	odds, counts := c.Seen.Odds(c.Card, c.Options), ""
	if c.InPlay {
		counts = words.UnseenCounts.With("total", odds.Total(), "lower", odds.Lower, "same", odds.Same, "higher", odds.Higher)
	}
	return app.Div().ID("odds").Class("ladder").Role("group").Aria("label", words.Coach.String()).
		DataSet("higher", odds.Higher).DataSet("lower", odds.Lower).DataSet("same", odds.Same).
		Body(ranks.Role("img").Aria("label", words.Sentences(spoken...)), note, app.P().Class("counts").Body(&widget.ChangingText{Text: counts}))
}

func (c *Ladder) lowest() card.Card {
	if c.Options.AceHigh {
		return card.New(2, card.Clubs)
	}
	return card.New(card.Ace, card.Clubs)
}
