package save

import (
	"iter"
	"maps"
	"math/rand/v2"
	"testing"
	"time"
)

func TestAStaleTabCannotUndoProgress(t *testing.T) {
	shared := game(1, "seed=a&moves=h")
	later, turned := shared, shared
	later.Elapsed += time.Minute
	turned.Turned[1] = true
	for name, c := range map[string]struct {
		other, stale Entry
		saved        bool
	}{
		"it moved on":              {game(1, "seed=a&moves=hh"), shared, false},
		"it moved differently":     {game(1, "seed=a&moves=hh"), game(1, "seed=a&moves=hl"), false},
		"it turned a card":         {turned, shared, false},
		"it dealt a new game":      {game(2, "seed=b"), game(1, "seed=a&moves=hh"), false},
		"its new game has moves":   {game(2, "seed=b&moves=h"), game(3, "seed=c"), false},
		"its new game has none":    {game(2, "seed=b"), game(3, "seed=c"), true},
		"it only saved the time":   {later, game(3, "seed=c"), true},
		"this tab is further on":   {game(1, "seed=a&moves=hh"), game(1, "seed=a&moves=hhl"), true},
		"both made the same moves": {game(1, "seed=a&moves=hh"), game(1, "seed=a&moves=hh"), true},
	} {
		t.Run(name, func(t *testing.T) {
			storage := Memory{}
			stale, other := Open(storage), Open(storage)
			mustSave(t, stale, shared)
			other.Load(Slot("hilo"))
			mustSave(t, other, c.other)
			check(t, "changed", [2]bool{stale.Changed(Slot("hilo")), other.Changed(Slot("hilo"))}, [2]bool{true, false})

			before := maps.Clone(storage)
			check(t, "saved", stale.Save(c.stale), c.saved)
			if c.saved {
				checkSlot(t, storage, c.stale)
			} else {
				check(t, "storage", storage, before)
			}
		})
	}
}

func TestAStaleTabNeitherRewindsTheClockNorUndoesAnErase(t *testing.T) {
	storage, g := Memory{}, game(1, "seed=a&moves=h")
	stale, other, later := Open(storage), Open(storage), g
	later.Elapsed += time.Minute
	mustSave(t, stale, g)
	mustSave(t, other, later)
	mustSave(t, stale, g)
	checkSlot(t, storage, later)

	check(t, "error", other.Erase(), nil)
	check(t, "changed, saved", [2]bool{stale.Changed(Slot("hilo")), stale.Save(g)}, [2]bool{true, false})
}

// interleave runs tabs on one storage, switching at random between any two calls.
func interleave(seed uint64, storage Memory, tabs ...func(*Store)) {
	var running []func() (struct{}, bool)
	for _, tab := range tabs {
		next, stop := iter.Pull(func(yield func(struct{}) bool) {
			tab(Open(&faulty{Memory: storage, before: func() { yield(struct{}{}) }}))
		})
		defer stop()
		running = append(running, next)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for len(running) > 0 {
		i, alive := random.IntN(len(running)), true
		for range 1 + random.IntN(30) {
			_, alive = running[i]()
		}
		if !alive {
			running = append(running[:i], running[i+1:]...)
		}
	}
}

func TestTabsInAnyOrderLoseNoGameAndCountNoneTwice(t *testing.T) {
	const each = 3 * maxOpenPages
	finish := func(first int, link string) func(*Store) {
		return func(s *Store) {
			for number := range each {
				s.Save(game(first+number, link))
			}
		}
	}
	watch := func(s *Store) {
		for last, i := 0, 0; i < each; i++ {
			now := played(s)
			if now < last {
				t.Errorf("the records went from %d games to %d", last, now)
			}
			last = now
		}
	}
	for seed := range uint64(40) {
		storage := Memory{}
		// Two of the tabs finish the very same games.
		interleave(seed, storage, finish(0, wonLink), finish(0, wonLink), finish(each, drawnLink), watch)
		s := Open(storage)
		check(t, "games", played(s), 2*each)
		check(t, "notices", s.TakeNotices(), nil)
	}
}

func TestACrashAtAnyStepLosesNoGame(t *testing.T) {
	start := Memory{}
	for number := range maxOpenPages - 1 {
		mustSave(t, Open(start), game(number, wonLink))
	}
	last := game(maxOpenPages, wonLink)
	mustSave(t, Open(start), upto(last, 15))
	for steps, crashed := 0, true; crashed; steps++ {
		storage, left := &faulty{Memory: maps.Clone(start)}, steps
		storage.before = func() { storage.blocked, left = left <= 0, left-1 }
		Open(storage).Save(last)
		crashed = storage.blocked

		reloaded := Open(storage.Memory)
		if g, _ := reloaded.Load(Slot("hilo")); g != last {
			mustSave(t, reloaded, last)
		}
		check(t, "games", played(reloaded), maxOpenPages)
	}
}
