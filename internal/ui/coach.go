package ui

import (
	"slices"
	"strconv"
	"strings"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) coach() app.UI {
	if !a.table.ShowsOdds() {
		// A placeholder: go-app matches children by position, and the buttons after it must keep the focus.
		return app.Div().Hidden(true)
	}
	return &coach{View: a.table.HiLo.View}
}

// coach shows the odds and the unseen cards. It is given the view alone, so
// it cannot know more than the player.
type coach struct {
	app.Compo
	View hilo.View
}

func (c *coach) Render() app.UI {
	odds := c.View.Odds()
	part := func(class string, count int) app.UI {
		return app.Span().Class(class).Body(
			app.Text(table.Capital(class)+" "),
			app.Span().Class("figure").Text(strconv.Itoa(count)+"/"+strconv.Itoa(odds.Total())),
			app.If(class == "tie", app.Text(" · "+table.Percent(float64(count)/float64(odds.Total())))),
		)
	}
	return app.Div().ID("odds").Role("group").Aria("label", "Coach").
		DataSet("higher", odds.Higher).DataSet("lower", odds.Lower).DataSet("same", odds.Same).
		Body(c.tracker(), app.P().Class("shares").Body(part("higher", odds.Higher), part("tie", odds.Same), part("lower", odds.Lower)))
}

// tracker has a column for each rank, highest first like the buttons, with a
// mark for each card still unseen.
func (c *coach) tracker() app.UI {
	value := c.View.Options.Value
	ranks := card.NewDeck(card.Ranks, 1)
	slices.SortFunc(ranks, func(a, b card.Card) int { return value(b) - value(a) })

	showing := value(c.View.Showing())
	columns := make([]app.UI, len(ranks))
	summary := []string{"Unseen cards"}
	for i, rank := range ranks {
		unseen := c.View.Seen.Unseen(rank.Val())
		summary = append(summary, rank.RankName()+": "+strconv.Itoa(unseen))
		columns[i] = span(when(value(rank) > showing, "higher")+when(value(rank) == showing, "tie")+when(value(rank) < showing, "lower"),
			strings.Replace(rank.String()[:1], "T", "10", 1)).DataSet("n", unseen)
	}
	return app.Div().Class("tracker").Role("img").Aria("label", strings.Join(summary, ". ")).Body(columns...)
}
