package ui

import (
	"strconv"

	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/war"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) warTable() []app.UI {
	t := a.table
	controls := a.flipButtons
	if t.Replay != nil {
		controls = a.replayControls
	}
	return []app.UI{
		app.Div().ID("stage").DataSet("pool", t.War.Pool).DataSet("deck", t.Game.War.Cards()).Body(
			app.Div().Class("field", when(t.War.AtWar, "at-war")).Body(a.warSide(0), a.warSide(1), a.warBanner()),
		),
		a.statusLine(app.Div().Hidden(true), a.leadChart()),
		app.Div().Class("rail").Body(a.autoplayControls(), controls()),
	}
}

func (a *App) warSide(player int) app.UI {
	t := a.table
	scene, seat := &t.War, strconv.Itoa(player+1)
	taken := scene.Taker != war.NoOne

	var trophy app.UI
	if taken && t.Phase == table.Taking {
		trophy = app.Span().Class("card", "trophy", "to"+strconv.Itoa(scene.Taker+1)).Aria("hidden", true).
			Body(a.deck().image(scene.Up[player], true).Alt(""))
	}
	return app.Div().Class("seat", "seat"+seat, when(scene.Taker == player, "taker"), when(taken && scene.Taker != player, "beaten")).
		Role("group").Aria("label", t.Name(player)).Body(
		a.warPile(player),
		app.P().Class("plate").Body(
			app.Span().Class("name").Dir("auto").Text(t.Name(player)),
			app.Span().ID("warCount%s", seat).Class("score").Text(scene.Counts[player]),
			spoken(" cards"),
		),
		span("spot", when(!scene.Shown[player], t.Whose(player)+" card")).Aria("hidden", true),
		app.Span().Class("card", "played", when(!scene.Shown[player], "absent"), when(scene.Arriving[player], "arriving")).
			Body(a.deck().image(scene.Up[player], scene.Shown[player]).ID("warCard%s", seat)),
		a.stakes(player),
		trophy,
	)
}

func (a *App) warPile(player int) app.UI {
	const thickest = 18 // layers, when one player has the whole deck
	t := a.table
	stack := pile(t.War.Counts[player], (t.Game.War.Cards()+thickest-1)/thickest)
	if t.IsComputer(player) || t.Replay != nil || t.Ended {
		return app.Div().Class("hand").Body(stack)
	}
	// The Flip buttons do the same, so the pile stays out of the keyboard's way.
	return app.Div().Class("hand", "own").ID("pile%d", player+1).Body(stack).
		OnClick(a.handler(func(app.Context, app.Event) { t.Flip(player) }), player)
}

// stakes are a player's other cards in a war: face down while it lasts, and
// face up once it is won, to show what changed hands.
func (a *App) stakes(player int) app.UI {
	scene := &a.table.War
	var cards []app.UI
	for range scene.Staked[player] {
		cards = append(cards, app.Span().Body(a.deck().image(0, false)))
	}
	for _, c := range scene.Spoils[player] {
		cards = append(cards, app.Span().Body(a.deck().image(c, true)))
	}
	return app.Div().Class("stakes", when(len(scene.Spoils[player]) > 0, "spoils")).Body(cards...)
}

func (a *App) warBanner() app.UI {
	scene := &a.table.War
	banner := app.Div().Class("banner").Aria("hidden", true)
	switch spoils := len(scene.Spoils[0]) + len(scene.Spoils[1]); {
	case scene.AtWar:
		return banner.Class("war").Body(span("cry", "War!"), app.Text(table.Count(scene.Pool, "card")+" at stake"))
	case spoils > 0:
		return banner.Class("won").Body(span("name", a.table.Name(scene.Taker)), span("cry", "+"+strconv.Itoa(spoils+2)))
	default:
		return banner.Hidden(true)
	}
}

func (a *App) flipButtons() app.UI {
	t := a.table
	controls := app.Div().ID("controls")
	if t.Game.Opponent != save.Friend {
		return controls.Body(a.button("flip", func() { t.Flip(0) }).Class("main").Text("Flip"))
	}
	button := func(id string, player int) app.UI {
		return a.button(id, func() { t.Flip(player) }).Class("main").Aria("disabled", t.Game.Turned[player]).
			Body(app.Text("Flip "), span("name", t.Name(player)).Dir("auto"))
	}
	return controls.Body(button("flip", 0), button("flip2", 1))
}

func (a *App) autoplayControls() app.UI {
	t := a.table
	if t.Replay != nil {
		return app.Div().Hidden(true)
	}
	picture, label := iconPlay, "Auto"
	if t.Auto {
		picture, label = iconPause, "Pause"
	}
	return app.Div().Class("autoplay").Role("group").Aria("label", "Autoplay").Body(
		a.tableButton("autoplay", a.toggleAuto).Body(picture.draw(), app.Text(label)),
		a.speedButton(),
		a.tableButton("stopAtWar", func() { t.Adjust(func(s *save.Settings) { s.StopAtWar = !s.StopAtWar }) }).
			Aria("pressed", t.Settings.StopAtWar).Body(app.Span().Class("box").Body(iconTick.draw()), app.Text("Stop at war")),
		a.button("skip", t.Skip).Aria("label", "Skip to the end").Body(app.Text("Skip"), iconSkip.draw()),
	)
}

func (a *App) toggleAuto() { a.table.SetAuto(!a.table.Auto) }

func (a *App) speedButton() app.UI {
	speed := [...]string{table.Slow: "Slow", table.Medium: "Brisk", table.Fast: "Fast"}[a.table.Settings.Speed]
	return a.tableButton("speed", a.table.NextSpeed).Aria("label", "Speed: "+speed).Text(speed)
}
