package table_test

import (
	"testing"

	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	. "cardtable/internal/table/tabletest"
)

// friends opens a two-player game with house rules and names, one guess in.
func friends() *Tab {
	b := Open("")
	b.Deal(
		table.Setup{
			Rules:    hilotable.Rules{Players: 2, Points: 5, AceHigh: true},
			Opponent: replay.Friend,
			Names:    replay.Names{"Ann", "Bo"},
		},
	)
	b.Guesses("h")
	return b
}

func TestAReplacedGameComesBackWithNoTrace(t *testing.T) {
	for name, slip := range map[string]func(*Tab) *Tab{
		"new game":       func(b *Tab) *Tab { b.NewGame(); return b },
		"twice":          func(b *Tab) *Tab { b.NewGame(); b.NewGame(); return b },
		"other rules":    func(b *Tab) *Tab { b.Deal(table.Setup{Rules: Catalog.Standard("hilo")}); return b },
		"then a reload":  func(b *Tab) *Tab { b.NewGame(); return b.Reload() },
		"then War":       func(b *Tab) *Tab { b.NewGame(); b.Switch("war"); b.Flips(1); b.Switch("hilo"); return b },
		"then a look in": func(b *Tab) *Tab { b.NewGame(); Same(t, "played meanwhile", b.Played(), 1); return b },
	} {
		b := friends()
		b.Wait(2000)
		before := b.Entry()
		b = slip(b)
		Same(t, name+": offered", b.CanUndo, true)
		b.Do(table.Undo{})
		Same(t, name, b.Entry(), before)
		Same(t, name+": set-up", b.Setup(), b.Match.Setup())
		Same(t, name+": offered again", b.CanUndo, false)
		Same(t, name+": played", b.Played(), 0)
	}
}

func TestUndoLastsUntilTheFirstMove(t *testing.T) {
	b := friends()
	b.NewGame()
	b.Guesses("h")
	dealt := b.Entry()
	b.Do(table.Undo{})
	Same(t, "game", b.Entry(), dealt)
	Same(t, "played", b.Played(), 1)

	b = Open(HiLoLink)
	b.Guesses(HiLoMoves)
	b.NewGame()
	Same(t, "offered after a finished game", b.CanUndo, false)
}

func TestAChallengeAsksInsteadOfOfferingUndo(t *testing.T) {
	b := friends()
	b.Follow(HiLoLink + "&rival=" + HiLoMoves)
	Same(t, "asking", b.Asking(), true)
	b.Do(table.Accept{})
	Same(t, "rival", b.Entry().Rival, HiLoMoves)
	Same(t, "offered", b.CanUndo, false)
	Same(t, "played", b.Played(), 1)
}

func TestChangingANameKeepsTheGame(t *testing.T) {
	b := friends()
	other, want, setup := b.Another(), b.Entry(), b.Setup()
	setup.Names[1], want.Names[1] = "Cy", "Cy"
	b.Deal(setup)
	other.Refresh()
	Same(t, "game", b.Entry(), want)
	Same(t, "in another tab", other.Entry(), want)
	Same(t, "set-up", b.Setup().Names, want.Names)
}

func TestTheSetupOutlivesAnyGame(t *testing.T) {
	for name, visit := range map[string]func(*Tab){
		"the daily": func(b *Tab) { b.PlayDaily("hilo", ""); b.WinHiLo() },
		"practice":  func(b *Tab) { b.PlayDaily("hilo", "2020-01-01") },
		"a shortcut": func(b *Tab) {
			b.NewGame()
			b.Follow("game=hilo")
			Same(t, "rules", b.Entry().Rules, b.Setup().Rules)
		},
		"a link":         func(b *Tab) { b.Follow("seed=x&points=1") },
		"another's game": func(b *Tab) { b.Follow(HiLoLink + "&moves=h"); b.Do(table.DealAgain{}) },
	} {
		b := friends()
		want := b.Match.Setup()
		visit(b)
		b.Do(table.Accept{})
		b = b.Reload()
		b.NewGame()
		b.Do(table.Accept{})
		Same(t, name, b.Match.Setup(), want)
	}
}
