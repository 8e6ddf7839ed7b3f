package save

import (
	"flag"
	"testing"
	"time"

	"cardtable/internal/replay"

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
		g = upto(g, rapid.IntRange(0, len(g.Moves)).Draw(rt, "moves"))
		g.Started = rapid.Int64().Draw(rt, "started")
		g.Elapsed = time.Duration(rapid.Int64Range(0, maxElapsedMs).Draw(rt, "elapsed")) * time.Millisecond
		g.Opponent = rapid.SampledFrom([]replay.Opponent{"", replay.Friend, replay.Computer, "coin"}).Draw(rt, "opponent")
		g.Names = [2]string{rapid.String().Draw(rt, "name"), rapid.StringMatching(`[%|\n7C0A25]*`).Draw(rt, "awkward name")}
		g.Coached, g.Turned = rapid.Bool().Draw(rt, "coached"), rapid.Make[[2]bool]().Draw(rt, "turned")

		storage := Memory{}
		Open(storage).Save(g)
		if got, _ := Open(storage).Load(g.Slot()); got != g {
			rt.Fatalf("saved %+v, loaded %+v", g, got)
		}
	})
}

func TestInvalidGamesAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Entry){
		"no ID":               func(g *Entry) { g.ID = "" },
		"no seed":             func(g *Entry) { g.Seed = "" },
		"move after the end":  func(g *Entry) { g.Moves += "h" },
		"flips in hilo":       func(g *Entry) { g.Moves = "ff" },
		"bad date":            func(g *Entry) { g.Date = "today" },
		"unknown opponent":    func(g *Entry) { g.Opponent = "a|b" },
		"daily, another seed": func(g *Entry) { g.Daily = true },
	} {
		g, storage := game(1, wonLink), Memory{}
		spoil(&g)
		if Open(storage).Save(g) || size(storage) > 0 {
			t.Errorf("%s: saved", name)
		}
	}
}

func TestGamesEnterTheHistoryOnce(t *testing.T) {
	storage, won := Memory{}, game(1, wonLink)
	s := Open(storage)
	for moves := range len(won.Moves) + 1 {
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
	s := Open(Memory{})
	fast, slow, coachedTie, friendly := game(1, wonLink), playedOut(game(2, "seed=v75")), game(4, wonLink), game(5, lostLink)
	fast.Elapsed, fast.Coached = time.Second, true
	friendly.Opponent = replay.Friend
	left := game(3, "seed=a&moves=h")
	mustSave(t, s, fast, slow, left, coachedTie, friendly)

	check(t, "records", s.Records(), []Record{
		{Rules: friendly.Rules, Opponent: replay.Friend, Played: 1, Lengths: []int{30}, Recent: []Judged{{friendly, replay.Lost}}},
		{
			Rules: fast.Rules, Played: 4, Won: 3, Coached: 1, Streak: 1, BestStreak: 2,
			BestTime: time.Second, BestTimeCoached: true, FewestMoves: 16, Lengths: []int{16, len(slow.Moves), 16},
			Recent: []Judged{{coachedTie, replay.Won}, {left, replay.Unfinished}, {slow, replay.Won}, {fast, replay.Won}},
		},
	})
}

func TestSettingsAreSharedByTabs(t *testing.T) {
	storage := Memory{}
	one, other := Open(storage), Open(storage)
	check(t, "defaults", other.Settings(), Settings{})
	all := Settings{DailySlot(firstDate), true, true, true, true, true, "dark", MaxSpeed}
	one.SetSettings(all)
	check(t, "settings", other.Settings(), all)
	one.SetSettings(Settings{Table: "poker", Theme: "pink\nmuted", Speed: 9})
	check(t, "settings out of range", other.Settings(), Settings{})
}

func TestEraseRemovesOnlyOurKeys(t *testing.T) {
	storage := Memory{"theirs": "1", "cardtables": "2", LookKey: "dark", keyPrefix + "future": "v2\n"}
	s := Open(storage)
	mustSave(t, s, game(1, wonLink), daily(2, 0))
	check(t, "error", s.Erase(), nil)
	check(t, "keys left", storage, map[string]string{"theirs": "1", "cardtables": "2"})
}

func TestAMoveCostsTheSameWithALongHistory(t *testing.T) {
	calls := func(games int) (n int) {
		storage := &faulty{Memory: Memory{}}
		mustImport(t, Open(storage), backupOf(0, games), games)
		storage.before = func() { n++ }
		s := Open(storage)
		s.Load(Slot("hilo"))
		mustSave(t, s, game(9999, "seed=a&moves=h"), game(9999, "seed=a&moves=hh"))
		return n
	}
	check(t, "calls to the storage", calls(1000), calls(0))
}
