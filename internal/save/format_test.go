package save

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cardtable/internal/replay"
)

// The fixtures are what version 1 wrote. Players have such data, so they must
// never be regenerated.
func fixture(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func version1Storage(t testing.TB) Memory {
	t.Helper()
	storage := Memory{}
	if err := json.Unmarshal(fixture(t, "v1-storage.json"), &storage); err != nil {
		t.Fatal(err)
	}
	return storage
}

func TestVersion1OpensWhole(t *testing.T) {
	imported := Open(Memory{})
	mustImport(t, imported, fixture(t, "v1-backup.json"), 11)
	for name, s := range map[string]*Store{"storage": Open(version1Storage(t)), "backup": imported} {
		t.Run(name, func(t *testing.T) {
			check(t, "settings", s.Settings(), Settings{Table: "war", Muted: true, FourColour: true, Theme: "dark", Speed: 2})

			want := game(9, "game=war&seed=x1&moves=12")
			want.Opponent, want.Names, want.Turned = replay.Friend, [2]string{"Zoë | 100%", "小明"}, [2]bool{true, false}
			got, _ := s.Load(Slot("war"))
			check(t, "War", got, want)
			check(t, "unfinished dailies", s.UnfinishedDailies(), []Entry{upto(daily(8, 1), 7)})
			check(t, "daily streak", streak(s, 1), [2]int{1, 1})

			check(t, "results", results(s), "won abandoned won drawn lost")
			solo := s.Records()[0]
			check(t, "played, won, coached, fewest", []int{solo.Played, solo.Won, solo.Coached, solo.FewestMoves}, []int{6, 4, 1, 16})
			check(t, "the best time, of a retired game", solo.BestTime, 20*time.Second)

			check(t, "export", string(s.Export()), string(fixture(t, "v1-backup.json")))
			check(t, "notices", s.TakeNotices(), nil)
		})
	}
}

// FuzzStorage puts any value under one of the keys. If signed, a page gets the
// checksum to match, as though this package had written it.
func FuzzStorage(f *testing.F) {
	start := version1Storage(f)
	keys := Open(start).disk.keys(keyPrefix)
	for i, key := range keys {
		f.Add(uint8(i), start[key], i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, index uint8, value string, signed bool) {
		storage, key := maps.Clone(start), keys[int(index)%len(keys)]
		if p, isPage := parsePageKey(key); isPage && signed {
			key = strings.TrimSuffix(key, p.sum) + checksum(value)
		}
		storage[key] = value

		s := Open(storage)
		s.Records()
		s.DailyAttempt(firstDate)
		s.DailyStreak(firstDate)
		export := s.Export()
		if kept := asideChange(key, value); storage[key] != value && storage[kept.key] != kept.value {
			t.Error("the value is neither in place nor set aside")
		}
		if _, err := Open(Memory{}).Import(export); err != nil && !signed {
			t.Errorf("its own export: %v", err)
		}
		s.Load(Slot("hilo"))
		mustSave(t, s, game(100, wonLink))
	})
}
