package ui

import (
	"cardtable/internal/table"
	"cardtable/internal/ui/widget"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// WinOverlay is the result of a game. It is not modal, so that mute, the menu
// and the other games stay in reach.
type WinOverlay struct {
	app.Compo
	Headline string // "" hides the overlay
	Text     string
	Aside    string // for screen readers alone
	Happy    bool
	Figures  []widget.Fact
	Detail   app.UI // may be nil
	Standing table.Standing
	Faces    widget.Faces
	// Next are the ways on, and Extras the quiet buttons under them.
	Next, Extras []Offer
}

// An Offer is one of a result's buttons.
type Offer struct {
	ID, Label string
	Hint      string // may be ""
	Main      bool
	OnPress   func()
}

// Render draws the result.
func (c *WinOverlay) Render() app.UI {
	overlay := app.Div().ID("winOverlay")
	if c.Headline == "" {
		return overlay.Hidden(true)
	}
	return overlay.Role("dialog").TabIndex(-1).Aria("labelledby", "headline").Aria("describedby", "outcome").Body(
		&Cascade{Falling: c.Happy, Faces: c.Faces},
		app.Div().Class("sheet", widget.When(c.Happy, "happy")).Body(
			app.H2().ID("headline").Text(c.Headline),
			app.Div().ID("outcome").Body(
				widget.Spoken(c.Aside),
				app.P().Hidden(c.Text == "").Text(c.Text),
				app.If(c.Figures != nil, widget.Facts(c.Figures...)),
				c.Detail,
				&Standing{Standing: c.Standing},
			),
			app.Div().Class("actions", "next").Body(offerButtons(&c.Next)...),
			app.Div().Class("actions", "quiet").Body(offerButtons(&c.Extras)...),
		),
	)
}

// offerButtons takes a pointer because the same id may do something else in
// the next result, so each press must look its offer up afresh.
func offerButtons(offers *[]Offer) (buttons []app.UI) {
	for i, offer := range *offers {
		button := widget.Button(offer.ID, func() { (*offers)[i].OnPress() })
		var label app.UI = widget.Span("", offer.Label)
		if offer.Hint != "" {
			label = widget.Hinted(offer.Label, offer.Hint)
		}
		buttons = append(buttons, button.Class(widget.When(offer.Main, "main")).Body(label))
	}
	return buttons
}
