package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ReplayControls move through a game that is being watched.
type ReplayControls struct {
	app.Compo
	At, Total int
	NMoves    words.Message
	Playing   bool
	Extra     app.UI // a button of the game's own; may be nil

	OnSeek                      func(moves int)
	OnBack, OnForward, OnToggle func()
}

const scrubberID browser.Element = "scrubber"

// Render draws the slider and the buttons.
func (c *ReplayControls) Render() app.UI {
	icon, label := widget.IconPlay, words.PlayBack
	if c.Playing {
		icon, label = widget.IconPause, words.Pause
	}
	place := words.ReplayPlace.With("at", c.At, "moves", c.NMoves.With("n", c.Total))
	return app.Section().Class("replay").Aria("label", words.ReplayControls.String()).Body(
		app.Label().Class("scrub").Body(
			app.Span().Body(widget.Span("tag", words.Replay.String()), app.Text(" "+place)),
			app.Input().ID(string(scrubberID)).Type("range").Min(0).Max(c.Total).
				OnInput(func(_ app.Context, e app.Event) { c.OnSeek(widget.NumberOf(e)) }),
		),
		app.Div().Class("transport").Body(
			widget.IconButton("stepBack", widget.IconBack, words.StepBack, c.OnBack).Aria("disabled", c.At == 0),
			widget.IconButton("playback", icon, label, c.OnToggle),
			widget.IconButton("stepForward", widget.IconForward, words.StepForward, c.OnForward).
				Aria("disabled", c.At == c.Total),
			c.Extra,
		),
	)
}

// OnMount sets the slider apart from its attributes, which go-app writes in no
// fixed order: a value set before its max would be clamped to the old one.
func (c *ReplayControls) OnMount(app.Context) { scrubberID.SetValue(c.At) }

// OnUpdate moves the slider.
func (c *ReplayControls) OnUpdate(app.Context) { scrubberID.SetValue(c.At) }
