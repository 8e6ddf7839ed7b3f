// Package warview draws War.
package warview

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/table/wartable"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/war"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// View is War, for the interface.
var View = view.View{
	Plugin: wartable.Plugin, TabID: "showWar", Tab: words.WarTitle, MainControl: "flip",
	SetupHint: words.WarSetupHint, Figures: panel.Figures{FewestMoves: words.FewestFlips},
	Shortcuts: []view.Shortcut{
		{Keys: []string{" "}, Label: words.KeySpace, Meaning: words.DoesFlip, Applies: alone, Press: flip(0)},
		{Keys: []string{"arrowleft", "a"}, Label: words.KeyLeftOrA, Meaning: words.DoesFlipFirst, Applies: friends, Press: flip(0)},
		{Keys: []string{"arrowright", "l"}, Label: words.KeyRightOrL, Meaning: words.DoesFlipSecond, Applies: friends, Press: flip(1)},
	},
	Suits:  func(rules replay.Rules) int { return wartable.Options(rules).Suits },
	Layout: layout, Ending: ending, Rules: rules, Fields: fields,
}

func friends(m *table.Match) bool { return m.Entry.Opponent == replay.Friend }
func alone(m *table.Match) bool   { return !friends(m) }

func flip(seat int) func(*table.Match) {
	return func(m *table.Match) { wartable.Of(m).Flip(seat) }
}

func layout(t *table.Table) view.Layout {
	m := t.Match
	setup, options := m.Setup(), wartable.Options(m.Entry.Rules)
	players, onFlip := [2]words.Player{setup.Player(0), setup.Player(1)}, func(seat int) { t.Press(flip(seat)) }
	playing := m.Replay == nil && !m.Ended()

	autoplay := widget.Placeholder()
	if m.Replay == nil {
		autoplay = &Autoplay{
			Running: m.Auto, Speed: t.Settings.Speed, StopAtWar: t.Settings.StopAtWar,
			OnToggle:    func() { t.Press((*table.Match).ToggleAuto) },
			OnSpeed:     func() { t.Adjust(table.NextSpeed) },
			OnStopAtWar: func() { t.Adjust(func(s *save.Settings) { s.StopAtWar = !s.StopAtWar }) },
			OnSkip:      func() { t.Press(func(m *table.Match) { wartable.Of(m).Skip() }) },
		}
	}
	length := func(id string, label words.Message, wanted war.Options) view.Tool {
		return view.Tool{ID: id, Label: label, Current: options == wanted, OnPress: func() {
			setup := t.Match.Setup()
			setup.Rules = replay.War(wanted)
			t.Dealer().Propose(setup)
		}}
	}
	return view.Layout{
		Stage: &Field{
			Scene: wartable.Of(m).Scene, Players: players, Cards: options.Cards(), Faces: view.Faces(t),
			Taking: m.Pacer.Phase == wartable.Taking, Playable: [2]bool{playing, playing && friends(m)}, OnFlip: onFlip,
		},
		Left: widget.Placeholder(), Right: leadChart(m), Aid: autoplay,
		Controls: &FlipButtons{Friends: friends(m), Players: players, Turned: m.Entry.Turned, OnFlip: onFlip},
		Tools:    []view.Tool{length("quickGame", words.QuickGame, war.Quick()), length("fullGame", words.FullGame, war.Default())},
	}
}

func leadChart(m *table.Match) app.UI {
	scene, setup := wartable.Of(m).Scene, m.Setup()
	return &LeadChart{
		Leads:   scene.Leads[:scene.Tally.Flips+1], // not yet the flip that is still turning
		Players: [2]words.Player{setup.Player(0), setup.Player(1)}, Cards: wartable.Options(setup.Rules).Cards(),
	}
}

func ending(m *table.Match) ([]widget.Fact, app.UI) {
	tally := wartable.Of(m).Scene.Tally
	return []widget.Fact{
		{Label: words.Flips, Value: words.Number(tally.Flips)},
		{Label: words.Wars, Value: words.Number(tally.Ties)},
		{Label: words.BiggestPool, Value: words.Number(tally.BiggestPool)},
	}, leadChart(m)
}
