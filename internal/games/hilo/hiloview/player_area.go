package hiloview

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Player is what one side of the table shows.
type Player struct {
	Seat          int
	Name          string
	Row           hilo.Row
	Goal          int
	Faces         widget.Faces
	OnTurn, Ended bool

	SoloLabel string // of the score of a game alone; "" with two players
	Heading   string

	Turning   *hilo.Outcome // this player's guess, while its card is being shown
	Dealt     int           // how many cards, from the left, are arriving
	Slow      bool          // the card that is next, or turning, can win the game
	Shuffling bool          // the deck has just run out
}

// PlayerArea is one player's score and row.
type PlayerArea struct {
	app.Compo
	Player
}

var (
	areaIDs  = [hilo.MaxPlayers]string{"playerArea", "player2Area"}
	scoreIDs = [hilo.MaxPlayers]string{"pScore", "p2Score"}
)

// Render draws the area.
func (c *PlayerArea) Render() app.UI {
	area := app.Div().ID("%s", areaIDs[c.Seat]).Class("player", widget.When(c.Slow, "slow")).
		Role("group").Aria("label", c.Name)
	score := &Score{ID: scoreIDs[c.Seat], Label: c.Name, Points: c.Row.Score, Goal: c.Goal}
	row := &Row{Row: c.Row, Faces: c.Faces, Turning: c.Turning, Dealt: c.Dealt, Slow: c.Slow, Shuffling: c.Shuffling}
	if c.Turning != nil {
		verdict := c.Turning.Verdict
		area.Class(verdict.String())
		score.Gained = verdict == hilo.Point || verdict == hilo.Win
		score.Lost = c.Turning.Lost
	}
	if c.SoloLabel == "" {
		score.ToPlay = c.OnTurn && !c.Ended
		return area.Class(widget.When(c.OnTurn, "on-turn"), widget.When(!c.OnTurn, "waiting")).Body(score, row)
	}
	score.Label = c.SoloLabel
	motto := app.P().Class("motto").Aria("hidden", true).Body(widget.Span("", msgTitle.String()), app.Text(c.Heading))
	return area.Class(widget.When(c.Heading != "", "marked")).Body(motto, score, row)
}
