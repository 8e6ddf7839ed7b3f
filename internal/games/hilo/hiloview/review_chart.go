package hiloview

import (
	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// runChart is one player's game, run by run. Each guess is a tick, a cross or an equals
// sign above its chance, and a run ends in the points that it won or lost.
func runChart(guesses []hilo.Reviewed) app.UI {
	var runs, run []app.UI
	var spoken []string
	for i, guess := range guesses {
		chance := words.Percent(guess.Odds.Chance(guess.Guess))
		spoken = append(spoken, msgChanceAndVerdict[guess.Verdict].With("chance", chance))
		run = append(run, mark(guess, chance))
		if guess.Verdict != hilo.Right || i == len(guesses)-1 {
			runs = append(runs, app.Span().Body(append(run, pointsAfter(guess))...))
			run = nil
		}
	}
	heading := msgGuessByGuess.String()
	if len(guesses) > 0 && guesses[0].Number > 1 {
		heading = msgLastGuesses.With("n", len(guesses))
	}
	return app.Div().Class("stack").Hidden(len(runs) == 0).Body(
		app.H3().Text(heading),
		app.Div().Class("runs").Role("img").Aria("label", words.List(spoken...)).Body(runs...),
	)
}

func mark(guess hilo.Reviewed, chance string) app.UI {
	icon := widget.IconCross
	switch {
	case guess.Tied():
		icon = widget.IconEqual
	case guess.Verdict.Held():
		icon = widget.IconTick
	}
	return app.Span().Class("mark", widget.When(guess.Verdict.Held(), "held")).Body(icon.Draw(), app.Text(chance))
}

// pointsAfter is what a guess did to the score, or nil.
func pointsAfter(guess hilo.Reviewed) app.UI {
	switch {
	case guess.Lost > 0:
		return widget.Span("wiped", guesstable.MsgLoss.With("n", guess.Lost))
	case guess.Verdict == hilo.Point, guess.Verdict == hilo.Win:
		return widget.Span("scored", words.Gain.With("n", 1))
	}
	return nil
}
