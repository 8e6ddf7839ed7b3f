package ui

import (
	"strconv"

	"cardtable/internal/browser"
	"cardtable/internal/replay"
	"cardtable/internal/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) replayControls() app.UI {
	t := a.table
	at, total := t.Game.Moves(), t.Replay.Whole.Moves()
	place := strconv.Itoa(at) + " of " + table.Count(total, table.MoveName(t.Game.Kind))
	picture, label := iconPlay, "Play back"
	if t.Auto {
		picture, label = iconPause, "Pause"
	}
	var speed app.UI
	if t.Game.Kind == replay.War {
		speed = a.speedButton()
	}
	// A section, so that go-app replaces the game's buttons instead of reusing them.
	return app.Section().Class("replay").Aria("label", "Replay controls").Body(
		app.Label().Class("scrub").Body(
			app.Span().Body(span("tag", "Replay"), app.Text(" "+place)),
			&scrubber{At: at, Total: total, onSeek: a.handler(func(_ app.Context, e app.Event) {
				if moves, err := strconv.Atoi(browser.FieldValue(e)); err == nil {
					t.Seek(moves)
				}
			})},
		),
		app.Div().Class("transport").Body(
			a.iconButton("stepBack", iconBack, "Step back", a.stepBack).Aria("disabled", at == 0),
			a.iconButton("playback", picture, label, a.toggleAuto),
			a.iconButton("stepForward", iconForward, "Step forward", t.StepForward).Aria("disabled", at == total),
			speed,
		),
	)
}

func (a *App) stepBack() { a.table.Seek(a.table.Game.Moves() - 1) }

// scrubber is a slider over a replay's moves.
type scrubber struct {
	app.Compo
	At, Total int
	onSeek    app.EventHandler
}

func (s *scrubber) Render() app.UI {
	return app.Input().ID("scrubber").Type("range").Min(0).Max(s.Total).OnInput(s.onSeek)
}

// The value is set apart from the attributes, which go-app writes in no fixed
// order: a value set before its max would be clamped to the old one.
func (s *scrubber) OnMount(app.Context)  { browser.Element("scrubber").SetValue(s.At) }
func (s *scrubber) OnUpdate(app.Context) { browser.Element("scrubber").SetValue(s.At) }
