package table

import (
	"math/rand/v2"
	"strings"
	"testing"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

func TestStaleTabCatchesUpInsteadOfGuessing(t *testing.T) {
	fresh := open(t, hiloLink)
	stale := fresh.another()
	fresh.guesses("hhh")
	stale.Guess(hilo.Lower)
	stale.SetHidden(true)
	same(t, "stale tab", stale.Game.Guesses, "hhh")
	same(t, "stored", fresh.another().Game.Guesses, "hhh")
}

func TestGameFinishedInTwoTabsCountsOnce(t *testing.T) {
	first := open(t, warLink)
	second := first.another()
	first.Skip()
	second.Skip()
	second.NewGame()
	first.NewGame()
	same(t, "played", first.played(), 1)
}

func TestEraseIsNotUndoneByAnyOpenTab(t *testing.T) {
	b := open(t, hiloLink)
	b.guesses("hh")
	other := b.another()
	b.Erase()
	other.wait(2000)
	other.SetHidden(true)
	same(t, "moves", b.another().Moves, 0)
	same(t, "played", b.played(), 0)
}

func TestBackupMovesGamesToAnotherBrowser(t *testing.T) {
	here, there := open(t, warLink), open(t, "")
	here.Skip()
	here.Open(hiloLink)
	here.guesses("hh")
	there.Import([]byte("not a backup"))
	same(t, there.Notice, strings.HasPrefix(there.Notice, "Nothing was imported: "), true)
	there.Import(here.Export())
	there.Import(here.Export())
	same(t, "game in progress", there.Game.Guesses, "hh")
	same(t, "played", there.played(), 1)
}

// The model check behind the browser's random test, where steps are cheap.
func TestAnyOrderOfActionsKeepsTheTableSound(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	links := []string{"", "%", hiloLink, warLink, "players=2&points=1", "game=war&ranks=2&pickup=ordered", hiloLink + "&moves=hhh", warLink + "&moves=9"}
	first := open(t, "")
	tabs := []*tab{first, first.another()}
	for step := range 30_000 {
		which := random.IntN(8) / 7
		b := tabs[which]
		actions := []func(){
			func() { b.Guess(hilo.Higher) }, func() { b.Guess(hilo.Lower) }, func() { b.guesses("hlhl") },
			func() { b.Flip(0) }, func() { b.Flip(1) }, func() { b.flips(3) },
			func() { b.wait(random.IntN(1500)) }, func() { b.wait(100) },
			func() { b.SetAuto(!b.Auto) }, func() { b.SetHidden(random.IntN(4) == 0) },
			func() { b.Switch(replay.War) }, func() { b.Switch(replay.HiLo) },
			func() { b.Answer(random.IntN(2) == 0) }, func() { b.Seek(random.IntN(12)) }, b.StepForward, b.NextSpeed, b.Refresh,
		}
		rare := []func(){
			b.NewGame, b.Skip, b.StopWatching, b.LeaveDaily, b.PlayWatchedDeal,
			func() { b.Open(links[random.IntN(len(links))]) }, func() { b.PlayDaily(b.date) },
			func() { b.SetCoach(!b.Settings.Coach) }, func() { b.reduced = !b.reduced },
			func() { tabs[which] = b.another() }, func() { b.Watch(b.Game) },
			func() { b.Deal(save.Game{Game: replay.Default(replay.War), Opponent: save.Friend}) },
		}
		if random.IntN(6) == 0 {
			actions = rare
		}
		actions[random.IntN(len(actions))]()

		if b.war != nil && b.cardsInView() != b.Game.War.Cards() {
			t.Fatalf("step %d: %+v", step, b.War)
		}
		if b.Phase == Resting && b.Moves != b.Game.Moves() || b.Phase != Resting && b.Phase != Taking && len(b.timers) == 0 || len(b.timers) > 2 {
			t.Fatalf("step %d: %s with %d of %d moves settled and %d timers", step, b.Phase, b.Moves, b.Game.Moves(), len(b.timers))
		}
		if b.Replay == nil && !b.store.Changed(b.Game.Slot()) {
			if stored, _ := save.Open(b.storage).Load(b.Game.Slot()); stored.Game != b.Game.Game || stored.Turned != b.Game.Turned {
				t.Fatalf("step %d: showing %+v, but stored %+v", step, b.Game, stored)
			}
		}
	}
}
