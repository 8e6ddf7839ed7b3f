// Package warview draws War.
package warview

import (
	"cardtable/internal/games/war"
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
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
	Opponents: []view.Opponent{{Opponent: replay.Computer, Hint: words.WarComputerHint}, {Opponent: replay.Friend, Hint: words.FriendHint}},
	Suits:     func(rules replay.Rules) int { return wartable.Options(rules).Suits },
	Layout:    layout, Ending: ending, Rules: rules, Fields: fields, Variants: lengthsOffered,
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

	driver, autoplay := wartable.Of(m), widget.Placeholder()
	if m.Replay == nil {
		autoplay = &Autoplay{
			Wanted: driver.AutoplayWanted(), Speed: t.Settings.Speed, StopAtWar: t.Settings.StopAtWar,
			OnSpeed:     func() { t.Adjust(table.NextSpeed) },
			OnStopAtWar: func() { t.Adjust(func(s *save.Settings) { s.StopAtWar = !s.StopAtWar }) },
			OnSkip:      func() { t.Press(func(m *table.Match) { wartable.Of(m).Skip() }) },
		}
	}
	return view.Layout{
		Stage: &Field{
			Scene: driver.Scene, Players: players, Cards: options.Cards(), Faces: view.Faces(t), Poised: m.Pacer.Phase == table.Poised,
			Taking: m.Pacer.Phase == wartable.Taking, Playable: [2]bool{playing, playing && friends(m)}, OnFlip: onFlip,
		},
		Left: autoplay, Right: leadChart(m), Aid: widget.Placeholder(),
		Controls: &FlipButtons{
			Friends: friends(m), Players: players, Turned: m.Entry.Turned, Running: m.Auto,
			OnFlip: onFlip, OnAuto: func() { t.Press((*table.Match).ToggleAuto) },
		},
	}
}

func lengthsOffered(t *table.Table) []panel.Option {
	length := func(id string, label words.Message, wanted war.Options) panel.Option {
		return panel.Option{
			ID: id, Label: label.String(), Hint: words.NCards.With("n", wanted.Cards()), Current: t.Match.Entry.Rules == replay.War(wanted),
			OnPress: func() {
				setup := t.Match.Setup()
				setup.Rules = replay.War(wanted)
				t.Dealer().Propose(setup)
			},
		}
	}
	return []panel.Option{length("quickGame", words.QuickGame, war.Quick()), length("fullGame", words.FullGame, war.Default())}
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
