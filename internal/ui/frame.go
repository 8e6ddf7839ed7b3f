package ui

import (
	"cardtable/internal/browser"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/war"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// The parts of the page that both games share.

func (a *App) topBar() app.UI {
	t := a.table
	tab := func(id, label string, kind replay.Kind) app.UI {
		return a.tableButton(id, func() { t.Switch(kind) }).Aria("pressed", t.Game.Kind == kind).Text(label)
	}
	speaker := iconSound
	if t.Settings.Muted {
		speaker = iconMuted
	}
	return app.Header().ID("top").Body(
		app.H1().Class("spoken").Text(table.Title(t.Game.Kind)),
		app.Div().Class("switch").Role("group").Aria("label", "Game").Body(
			tab("showHilo", "Hi-Lo", replay.HiLo),
			tab("showWar", "War", replay.War),
		),
		&a.timer,
		app.Div().Class("corner").Body(
			a.iconButton("mute", speaker, "Mute", a.toggleMute).Aria("pressed", t.Settings.Muted),
			a.iconButton("menu", iconMenu, "Menu", a.opener(a.menuPanel)).Aria("haspopup", "dialog"),
		),
	)
}

// timer is a component of its own, so that each second redraws it alone.
type timer struct {
	app.Compo
	table *table.Table
}

func (c *timer) Render() app.UI {
	return app.Div().ID("timer").Role("timer").Aria("label", "Time played").Text(table.ClockText(c.table.Elapsed()))
}

func (a *App) toggleMute() {
	a.table.Adjust(func(s *save.Settings) { s.Muted = !s.Muted })
	a.speaker.Hush()
	a.wakeSpeaker()
}

func (a *App) wakeSpeaker() {
	if !a.table.Settings.Muted {
		// Starting audio is slow, so the press goes first. A short timer still counts as its gesture.
		browser.After(0, a.speaker.Wake)
	}
}

func (a *App) notice() app.UI {
	notice := app.Div().ID("notice").Class("notice").Role("alert")
	if a.table.Notice == "" {
		return notice.Hidden(true)
	}
	return notice.Body(
		app.P().Text(a.table.Notice),
		a.iconButton("dismiss", iconCross, "Dismiss", a.table.DismissNotice),
	)
}

// statusLine sits between two side pieces. It keeps one place in the tree in
// both games, because a live region that is replaced is not announced.
func (a *App) statusLine(left, right app.UI) app.UI {
	const roomFor = 80 // characters at full size
	status := a.table.Status
	return app.Div().Class("strip").Body(
		left,
		app.P().ID("status").Class(when(len(status.Text) > roomFor, "long")).Role("status").Body(&changingText{Text: status.Text, Aside: status.Aside}),
		right,
	)
}

func (a *App) tools() app.UI {
	t := a.table
	tools := []app.UI{a.button("rules", a.opener(a.rulesPanel)).Aria("haspopup", "dialog").Text("Rules")}
	switch {
	case t.Replay != nil:
		tools = []app.UI{
			app.If(t.Game.Kind == replay.HiLo && t.Replay.Finished, a.button("reviewReplay", a.opener(a.reviewPanel)).Text("Review")),
			a.tableButton("playDeal", t.PlayWatchedDeal).Text("Play this deal"),
			a.button("shareReplay", a.share).Text("Share"),
			a.tableButton("leaveReplay", t.StopWatching).Text("Leave"),
		}
		return app.Nav().Class("tools").Aria("label", "Replay").Body(tools...)
	case t.Game.Kind == replay.War:
		tools = append(tools, a.warLength("quickGame", "Quick game", war.Quick()), a.warLength("fullGame", "Full game", war.Default()))
	default:
		tools = append(tools, a.button("daily", a.opener(a.dailyPanel)).Aria("haspopup", "dialog").Text("Daily deal"))
	}
	return app.Nav().Class("tools").Aria("label", "Games").Body(append(tools, a.tableButton("newGame", t.NewGame).Text("New game"))...)
}

func (a *App) warLength(id, label string, options war.Options) app.UI {
	return a.tableButton(id, func() {
		setup := a.table.Setup()
		setup.War = options
		a.table.Propose(setup)
	}).Aria("current", a.table.Game.War == options).Text(label)
}
