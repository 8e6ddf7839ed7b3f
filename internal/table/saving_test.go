package table_test

import (
	"math/rand/v2"
	"testing"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	. "cardtable/internal/table/tabletest"
	"cardtable/internal/table/wartable"
)

func TestStaleTabCatchesUpInsteadOfGuessing(t *testing.T) {
	fresh := Open(HiLoLink)
	stale := fresh.Another()
	fresh.Guesses("hhh")
	stale.Guess(hilo.Lower)
	stale.SetHidden(true)
	Same(t, "stale tab", stale.Entry().Moves, "hhh")
	Same(t, "stored", fresh.Another().Entry().Moves, "hhh")
}

func TestGameFinishedInTwoTabsCountsOnce(t *testing.T) {
	first := Open(WarLink)
	second := first.Another()
	first.Skip()
	second.Skip()
	second.NewGame()
	first.NewGame()
	Same(t, "played", first.Played(), 1)
}

func TestEraseIsNotUndoneByAnyOpenTab(t *testing.T) {
	b := Open(HiLoLink)
	b.Guesses("hh")
	other := b.Another()
	b.Erase()
	other.Wait(2000)
	other.SetHidden(true)
	Same(t, "moves", b.Another().Match.Pacer.Settled, 0)
	Same(t, "played", b.Played(), 0)
}

func TestBackupMovesGamesToAnotherBrowser(t *testing.T) {
	here, there := Open(WarLink), Open("")
	here.Skip()
	here.Follow(HiLoLink)
	here.Guesses("hh")
	there.Import([]byte("not a backup"))
	Same(t, "notice", there.Notice, "Nothing was imported: the file is not a Card Table backup.")
	there.Import(here.Export())
	there.Import(here.Export())
	Same(t, "game in progress", there.Entry().Moves, "hh")
	Same(t, "played", there.Played(), 1)
}

// The model check behind the browser's random test, where steps are cheap.
func TestAnyOrderOfActionsKeepsTheTableSound(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	links := []string{"", "%", HiLoLink, WarLink, "players=2&points=1", "game=war&ranks=2&pickup=ordered", HiLoLink + "&moves=hhh", WarLink + "&moves=9"}
	first := Open("")
	tabs := []*Tab{first, first.Another()}
	for step := range 30_000 {
		which := random.IntN(8) / 7
		b := tabs[which]
		actions := []func(){
			func() { b.Guess(hilo.Higher) }, func() { b.Guess(hilo.Lower) }, func() { b.Guesses("hlhl") },
			func() { b.Flip(0) }, func() { b.Flip(1) }, func() { b.Flips(3) },
			func() { b.Wait(random.IntN(1500)) }, func() { b.Wait(100) },
			func() { b.ToggleAuto() }, func() { b.SetHidden(random.IntN(4) == 0) },
			func() { b.Switch("war") }, func() { b.Switch("hilo") },
			func() { b.SetPanel(nil) }, b.Accept, b.Refresh, func() { b.Adjust(table.NextSpeed) },
			func() { b.Press(func(m *table.Match) { m.Seek(random.IntN(12)) }) }, func() { b.Press((*table.Match).StepForward) },
		}
		rare := []func(){
			b.NewGame, b.Skip, b.StopWatching, b.LeaveDaily, b.DealAgain,
			func() { b.Follow(links[random.IntN(len(links))]) }, func() { b.PlayDaily(b.Date) },
			func() { b.SetCoach(!b.Settings.Coach) }, func() { b.Reduced = !b.Reduced },
			func() { tabs[which] = b.Another() }, func() { b.Watch(b.Entry()) },
			func() { b.Deal(table.Setup{Rules: replay.Standard("war"), Opponent: replay.Friend}) },
		}
		if random.IntN(6) == 0 {
			actions = rare
		}
		actions[random.IntN(len(actions))]()

		m, entry := b.Match, b.Entry()
		if entry.Kind() == "war" && b.CardsMissing() != 0 {
			t.Fatalf("step %d: %+v", step, b.War())
		}
		phase, moves := m.Pacer.Phase, len(entry.Moves)
		if phase == table.Resting && m.Pacer.Settled != moves || phase != table.Resting && phase != wartable.Taking && b.Timers() == 0 || b.Timers() > 2 {
			t.Fatalf("step %d: %s with %d of %d moves settled and %d timers", step, phase, m.Pacer.Settled, moves, b.Timers())
		}
		if b.Refresh(); b.Match.Replay == nil {
			entry = b.Entry()
			if stored, _ := save.Open(b.Storage).Load(entry.Slot()); stored.Script != entry.Script || stored.Turned != entry.Turned {
				t.Fatalf("step %d: showing %+v, but stored %+v", step, entry, stored)
			}
		}
	}
}
