package save

import (
	"flag"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// Before the flags are parsed, so that -rapid.seed can still explore.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestAnyGameComesBackExactly(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g := game(1, rapid.SampledFrom([]string{wonLink, lostLink, drawnLink}).Draw(rt, "link"))
		g = upto(g, rapid.IntRange(0, g.Moves()).Draw(rt, "moves"))
		g.Started = rapid.Int64().Draw(rt, "started")
		g.Elapsed = time.Duration(rapid.Int64Range(0, maxElapsedMs).Draw(rt, "elapsed")) * time.Millisecond
		g.Opponent = rapid.SampledFrom([]Opponent{"", Friend, Computer, "coin"}).Draw(rt, "opponent")
		g.Names = [2]string{rapid.String().Draw(rt, "name"), rapid.StringMatching(`[%|\n7C0A25]*`).Draw(rt, "awkward name")}
		g.Coached, g.Turned = rapid.Bool().Draw(rt, "coached"), rapid.Make[[2]bool]().Draw(rt, "turned")

		storage := NewMemory()
		Open(storage).Save(g)
		if got, _ := Open(storage).Load(g.Slot()); got != g {
			rt.Fatalf("saved %+v, loaded %+v", g, got)
		}
	})
}

func TestInvalidGamesAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Game){
		"no ID":               func(g *Game) { g.ID = "" },
		"no seed":             func(g *Game) { g.Seed = "" },
		"move after the end":  func(g *Game) { g.Guesses += "h" },
		"flips in hilo":       func(g *Game) { g.Flips = 2 },
		"bad date":            func(g *Game) { g.Date = "today" },
		"unknown opponent":    func(g *Game) { g.Opponent = "a|b" },
		"daily, another seed": func(g *Game) { g.Daily = true },
	} {
		g, storage := game(1, wonLink), NewMemory()
		spoil(&g)
		if Open(storage).Save(g) || storage.size() > 0 {
			t.Errorf("%s: saved", name)
		}
	}
}

func TestGamesEnterTheHistoryOnce(t *testing.T) {
	storage, won := NewMemory(), game(1, wonLink)
	s := Open(storage)
	for moves := range won.Moves() + 1 {
		mustSave(t, s, upto(won, moves))
	}
	won.Elapsed += time.Second
	mustSave(t, s, won)
	mustSave(t, Open(storage), won)
	checkSlot(t, storage, won)
	check(t, "results", results(s), "won")

	mustSave(t, s, game(2, "seed=untouched"), game(3, "seed=left&moves=h"), game(4, lostLink), game(5, drawnLink))
	check(t, "results", results(s), "drawn lost abandoned won")
}

func TestRecords(t *testing.T) {
	s := Open(NewMemory())
	fast, slow, coachedTie, friendly := game(1, wonLink), playedOut(game(2, "seed=v75")), game(4, wonLink), game(5, lostLink)
	fast.Elapsed, fast.Coached = time.Second, true
	friendly.Opponent = Friend
	left := game(3, "seed=a&moves=h")
	mustSave(t, s, fast, slow, left, coachedTie, friendly)

	check(t, "records", s.Records(), []Record{
		{Rules: friendly.Rules(), Opponent: Friend, Played: 1, Lengths: []int{30}, Recent: []Entry{{friendly, Lost}}},
		{
			Rules: fast.Rules(), Played: 4, Won: 3, Coached: 1, Streak: 1, BestStreak: 2,
			BestTime: time.Second, BestTimeCoached: true, FewestMoves: 16, Lengths: []int{16, slow.Moves(), 16},
			Recent: []Entry{{coachedTie, Won}, {left, Abandoned}, {slow, Won}, {fast, Won}},
		},
	})
}

func TestSettingsAreSharedByTabs(t *testing.T) {
	storage := NewMemory()
	one, other := Open(storage), Open(storage)
	check(t, "defaults", other.Settings(), Settings{})
	all := Settings{DailySlot(firstDate), true, true, true, true, true, "dark", MaxSpeed}
	one.SetSettings(all)
	check(t, "settings", other.Settings(), all)
	one.SetSettings(Settings{Table: "poker", Theme: "pink\nmuted", Speed: 9})
	check(t, "settings out of range", other.Settings(), Settings{})
}

func TestEraseRemovesOnlyOurKeys(t *testing.T) {
	storage := &Memory{map[string]string{"theirs": "1", "cardtables": "2", LookKey: "dark", keyPrefix + "future": "v2\n"}}
	s := Open(storage)
	mustSave(t, s, game(1, wonLink), daily(2, 0))
	check(t, "error", s.Erase(), nil)
	check(t, "keys left", storage.values, map[string]string{"theirs": "1", "cardtables": "2"})
}

func TestAMoveCostsTheSameWithALongHistory(t *testing.T) {
	calls := func(games int) (n int) {
		storage := &faulty{Memory: NewMemory()}
		mustImport(t, Open(storage), backupOf(0, games), games)
		storage.before = func() { n++ }
		s := Open(storage)
		s.Load(HiLoSlot)
		mustSave(t, s, game(9999, "seed=a&moves=h"), game(9999, "seed=a&moves=hh"))
		return n
	}
	check(t, "calls to the storage", calls(1000), calls(0))
}
