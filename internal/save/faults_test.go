package save

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"cardtable/internal/replay"
)

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	for name, storage := range map[string]*faulty{
		"blocked": {Memory: Memory{}, blocked: true},
		"full":    {Memory: Memory{}, quota: 1},
	} {
		t.Run(name, func(t *testing.T) {
			const games = 2 * maxOpenPages
			s, last := Open(storage), game(games, "seed=a&moves=h")
			s.SetSettings(Settings{Muted: true})
			for number := range games {
				mustSave(t, s, game(number, wonLink))
			}
			check(t, "notices", s.TakeNotices(), []Notice{CannotSave})
			mustSave(t, s, last)
			check(t, "later notices", s.TakeNotices(), nil)
			check(t, "changed", s.Changed(Slot("hilo")), false)
			check(t, "settings", s.Settings(), Settings{Muted: true})
			check(t, "games", played(s), games)
			mustImport(t, Open(Memory{}), s.Export(), games+1)

			storage.blocked, storage.quota = false, 0
			mustSave(t, s, last)
			check(t, "games stored once there is room", played(Open(storage)), games)
			checkSlot(t, storage, last)
		})
	}
}

func TestALateWriteDoesNotUndoAnotherTab(t *testing.T) {
	storage, ahead := &faulty{Memory: Memory{}, quota: 1}, game(2, "seed=b&moves=hh")
	s := Open(storage)
	mustSave(t, s, game(1, "seed=a&moves=h"))
	storage.quota = 0
	mustSave(t, Open(storage), ahead)
	s.SetSettings(Settings{Muted: true})
	checkSlot(t, storage, ahead)
	check(t, "changed", s.Changed(Slot("hilo")), true)
}

func TestADamagedSlotIsSetAside(t *testing.T) {
	good := slotValue(Judged{game(1, wonLink), replay.Won})
	for _, value := range []string{
		"{}", header, good[:40], good + "|", strings.Replace(good, "v91", "v92", 1),
		strings.Replace(good, "|w|", "|l|", 1), slotValue(Judged{game(1, drawnLink), replay.Drawn}),
	} {
		storage := Memory{Slot("hilo").key(): value}
		s := Open(storage)
		if g, ok := s.Load(Slot("hilo")); ok {
			t.Errorf("%q loaded as %+v", value, g)
		}
		mustSave(t, s, game(2, "seed=a"))
		check(t, "notices", s.TakeNotices(), []Notice{Damaged})
		check(t, "set aside", Open(storage).unreadable(), []aside{{Slot("hilo").key(), value}})
	}
}

func TestDamagedDataStaysPutIfThereIsNoRoomForACopy(t *testing.T) {
	before := map[string]string{Slot("hilo").key(): strings.Repeat("?", 500)}
	storage := &faulty{Memory: Memory(maps.Clone(before)), quota: 700}
	mustSave(t, Open(storage), game(1, "seed=a"))
	check(t, "storage", storage.Memory, Memory(before))
}

func TestDamagedPagesAndSettingsKeepWhatCanBeRead(t *testing.T) {
	storage := Memory{}
	mustImport(t, Open(storage), backupOf(0, 10), 10)
	key := Open(storage).disk.pages(gamePages)[0].key
	damaged := strings.Replace(storage[key], "|g00000000003|", "|g00000000093|", 1)
	damaged = damaged[:len(damaged)-9]
	storage[key] = damaged
	storage[settingsKey] = header + "theme=dark\nspeed=fast\nmuted"

	for _, want := range [][]Notice{{Damaged}, nil} {
		s := Open(storage)
		check(t, "games", played(s), 8)
		check(t, "settings", s.Settings(), Settings{Theme: "dark", Muted: true})
		check(t, "notices", s.TakeNotices(), want)
		if kept := asideChange(key, damaged); storage[kept.key] != kept.value {
			t.Error("the page was not set aside")
		}
	}
}

func TestNewerDataIsNeverOverwritten(t *testing.T) {
	newer := map[string]string{
		Slot("hilo").key(): "v2\na", settingsKey: "v10\nb", string(gamePages) + "1:1:x": "v2\nc", keyPrefix + "unheard-of": "d",
	}
	storage := Memory(maps.Clone(newer))
	s := Open(storage)
	s.SetSettings(Settings{Muted: true})
	for number := range 2 * maxOpenPages {
		mustSave(t, s, game(number, wonLink))
	}
	check(t, "settings", s.Settings(), Settings{Muted: true})
	check(t, "games", played(s), 2*maxOpenPages)
	check(t, "notices", s.TakeNotices(), []Notice{Newer})
	check(t, "values exported as they are", len(s.unreadable()), len(newer))

	other := Open(Memory{})
	mustSave(t, other, game(99, "seed=a&moves=h"))
	if _, err := s.Import(other.Export()); !errors.Is(err, errNewerData) {
		t.Errorf("Import: %v", err)
	}
	for key, value := range newer {
		check(t, key, storage[key], value)
	}
}
