package ui

import (
	"math"
	"strconv"
	"strings"

	"cardtable/internal/hilo"
	"cardtable/internal/save"
	"cardtable/internal/sim"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const simulatedGames = 1000

func (a *App) reviewPanel() app.UI { return &reviewPanel{app: a} }

// reviewPanel tells a player how well they played, apart from how they fared.
type reviewPanel struct {
	app.Compo
	app *App

	game     save.Game
	names    [2]string
	player   int
	lengths  *sim.Histogram
	sameDeal int // guesses that the counter strategy needs
}

func (p *reviewPanel) OnInit() {
	t := p.app.table
	p.game, p.names = t.Game, [2]string{t.Name(0), t.Name(1)}
	if t.Replay != nil {
		p.game = t.Replay.Whole
	}
	p.lengths = sim.HiLoLengths(p.game.HiLo, hilo.Counter, simulatedGames)
	p.sameDeal = hilo.Counter.PlayOut(p.game.HiLo, p.game.Seed, nil)
}

func (p *reviewPanel) Render() app.UI {
	review := hilo.ReviewGame(p.game.HiLo, p.game.Seed, p.game.Guesses, p.player)
	var whose app.UI
	if p.game.HiLo.Players > 1 {
		whose = choice(p.app, "reviewed", "Guesses by", p.player, func(player int) { p.player = player },
			option[int]{0, p.names[0]}, option[int]{1, p.names[1]}).Class("halves")
	}
	luck := tenths(math.Abs(review.Luck()))
	if review.Luck() < 0 {
		luck = "−" + luck
	} else {
		luck = "+" + luck
	}
	return p.app.sheet("Review",
		whose,
		facts(
			fact{"Likelier choice", strconv.Itoa(review.Likelier) + " of " + strconv.Itoa(len(review.Guesses))},
			fact{"Luck", luck},
			fact{"Lost to ties", table.Count(review.PointsLost, "point")},
		),
		app.P().Text("Right guesses: "+strconv.Itoa(review.Right)+", where the odds promised "+tenths(review.Expected)+". Ties: "+strconv.Itoa(review.Ties)+"."),
		app.H3().Text("Guess by guess"),
		p.timeline(review),
		app.H3().Text("Against perfect card counting"),
		p.length(),
	)
}

func (p *reviewPanel) length() app.UI {
	moves := p.game.Moves()
	comparison := "This game was shorter than " + table.Percent(p.lengths.ShareAbove(moves)) +
		" of " + strconv.Itoa(simulatedGames) + " that the counter strategy played by the same rules."
	if p.game.HiLo.Players > 1 {
		comparison += " These figures count both players’ guesses, so they measure the game and not you."
	}
	return app.Div().Class("stack").Body(
		facts(
			fact{"Guesses in this game", strconv.Itoa(moves)},
			fact{"Counter, same deal", strconv.Itoa(p.sameDeal)},
			fact{"Counter, typically", strconv.Itoa(p.lengths.Percentile(50))},
		),
		app.P().Text(comparison),
	)
}

func tenths(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

// timeline has a bar for each guess, as tall as its chance. It wraps like
// text, which leaves each doubtful guess room to be a full-size button.
func (p *reviewPanel) timeline(review hilo.Review) app.UI {
	a := p.app
	bars := make([]app.UI, len(review.Guesses))
	var results []string
	for i, guess := range review.Guesses {
		chance := guess.Odds.Chance(guess.Guess)
		results = append(results, table.Percent(chance)+" "+guess.Result.String())
		bars[i] = app.Span().Class("bar", guess.Result.String()).DataSet("n", int(math.Round(12*chance)))
		if guess.Doubtful() {
			number := strconv.Itoa(guess.Move + 1)
			bars[i] = a.button("doubt"+number, a.closing(func() { a.table.WatchGuess(p.game, guess) })).
				Aria("label", "Guess "+number+": "+table.Doubt(guess)).Body(bars[i], app.Text(number))
		}
	}
	legend := "Taller bars had better odds. Hollow ones failed, and a dot marks a point. "
	if review.Likelier == len(review.Guesses) {
		legend += "No guess was doubtful."
	} else {
		legend += "Numbered guesses were doubtful: open one to see its odds."
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("timeline").Body(bars...),
		spoken("The chance and result of each guess: "+strings.Join(results, ", ")+"."),
		app.P().Class("hint").Text(legend),
	)
}
