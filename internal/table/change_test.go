package table

import (
	"errors"
	"strings"
	"testing"
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// These tests hold for every action: it takes up other tabs' moves first, and
// afterwards the time is saved, the address is right and faults are reported.

func TestEveryActionTakesUpAnotherTabsMoves(t *testing.T) {
	for name, act := range map[string]func(*tab){
		"refresh":  func(b *tab) { b.Refresh() },
		"guess":    func(b *tab) { b.Guess(hilo.Lower) },
		"play":     func(b *tab) { b.Play("nothing") },
		"coach":    func(b *tab) { b.SetCoach(true) },
		"hide":     func(b *tab) { b.SetHidden(true) },
		"export":   func(b *tab) { b.Export() },
		"new deal": func(b *tab) { b.PlayDaily("2020-01-01") },
		"link":     func(b *tab) { b.Open("seed=other") },
	} {
		ahead := open(t, hiloLink)
		stale := ahead.another()
		ahead.guesses("hhh")
		act(stale)
		same(t, name+": on screen", stale.Game.Guesses, "hhh")
		same(t, name+": stored", ahead.another().Game.Guesses, "hhh")
	}
}

func TestPressMeantForOldCardsIsDropped(t *testing.T) {
	for name, act := range map[string]func(*tab){
		"flip":     func(b *tab) { b.Flip(0) },
		"skip":     func(b *tab) { b.Skip() },
		"autoplay": func(b *tab) { b.SetAuto(true) },
	} {
		ahead := open(t, warLink)
		stale := ahead.another()
		ahead.flips(3)
		act(stale)
		stale.wait(5000)
		same(t, name, stale.Game.Moves(), 3)
	}
}

func TestMovesThatNoPersonMakesGiveWayToAnotherTab(t *testing.T) {
	auto := open(t, warLink)
	auto.SetAuto(true)
	auto.another().flips(3)
	auto.wait(900)
	same(t, "autoplay", auto.Game.Moves(), 3)

	waiting := againstComputer(t, hilo.Counter)
	other := waiting.another()
	other.NewGame()
	waiting.wait(900)
	same(t, "the computer's game", waiting.Game.ID, other.Game.ID)
}

func TestComingBackIntoSightTakesUpAnotherTabsMoves(t *testing.T) {
	b := open(t, hiloLink)
	b.SetHidden(true)
	b.another().guesses("hh")
	b.SetHidden(false)
	same(t, "moves", b.Game.Guesses, "hh")
}

func TestNewGameReplacesWhatAnotherTabDealt(t *testing.T) {
	b := open(t, hiloLink)
	other := b.another()
	other.NewGame()
	other.guesses("h")
	b.NewGame()
	same(t, "stored", b.another().Game.ID, b.Game.ID)
	same(t, "the other tab's game is in the history", b.played(), 1)
}

func TestEveryWayOfLeavingSavesTheExactTime(t *testing.T) {
	for name, act := range map[string]func(*tab){
		"hide":           func(b *tab) { b.SetHidden(true) },
		"switch":         func(b *tab) { b.Switch(replay.War) },
		"daily":          func(b *tab) { b.PlayDaily(b.date) },
		"replay":         func(b *tab) { b.Watch(b.Game) },
		"the same deal":  func(b *tab) { b.Open(hiloLink) },
		"the same rules": func(b *tab) { b.Open("points=3") },
		"a question":     func(b *tab) { b.Propose(b.Setup()) },
		"import":         func(b *tab) { b.Import(open(t, warLink).Export()) },
	} {
		b := open(t, hiloLink)
		b.guesses("h")
		b.wait(1500)
		act(b)
		stored, _ := save.Open(b.storage).Load(save.HiLoSlot)
		if b.Replay == nil && b.Game.ID == stored.ID && !b.hidden {
			stored.Elapsed = b.Elapsed() // it is still on screen
		}
		same(t, name, stored.Elapsed, 1500*time.Millisecond)
	}
}

func TestAddressSaysWhatAReloadShouldBringBack(t *testing.T) {
	const link = "points=2&seed=v91&coach=on"
	for name, c := range map[string]struct {
		act  func(*tab)
		want string
	}{
		"a move":            {func(b *tab) { b.guesses("h") }, link},
		"time":              {func(b *tab) { b.wait(3000) }, link},
		"the end":           {func(b *tab) { b.winHiLo() }, "points=2"},
		"coach off":         {func(b *tab) { b.SetCoach(false) }, "points=2"},
		"new game":          {func(b *tab) { b.NewGame() }, "points=2"},
		"switch":            {func(b *tab) { b.Switch(replay.War) }, "game=war"},
		"daily":             {func(b *tab) { b.PlayDaily(b.date) }, ""},
		"leaving the daily": {func(b *tab) { b.PlayDaily(b.date); b.LeaveDaily() }, "points=2"},
		"replay":            {func(b *tab) { b.Watch(b.Game) }, "points=2&seed=v91&moves=h"},
		"leaving a replay":  {func(b *tab) { b.Watch(b.Game); b.StopWatching() }, "points=2"},
		"a link declined":   {func(b *tab) { b.Open("seed=other"); b.Answer(false) }, "points=2"},
		"erase":             {func(b *tab) { b.Erase() }, ""},
		"another tab":       {func(b *tab) { b.another().NewGame(); b.Refresh() }, "points=2"},
	} {
		b := open(t, link)
		b.guesses("h")
		c.act(b)
		same(t, name, b.fragment, c.want)
	}
}

// A fullStorage refuses every write once it is full.
type fullStorage struct {
	save.Storage
	full bool
}

func (s *fullStorage) Set(key, value string) error {
	if s.full {
		return errors.New("full")
	}
	return s.Storage.Set(key, value)
}

func TestEveryActionReportsAFullStorage(t *testing.T) {
	for name, act := range map[string]func(*tab){
		"move":    func(b *tab) { b.guesses("h") },
		"tick":    func(b *tab) { b.wait(1000) },
		"setting": func(b *tab) { b.Adjust(func(s *save.Settings) { s.Muted = true }) },
		"deal":    func(b *tab) { b.NewGame() },
	} {
		storage := &fullStorage{Storage: save.NewMemory()}
		b := openOn(t, storage, "2026-03-07", hiloLink)
		storage.full = true
		act(b)
		same(t, name, strings.Contains(b.Notice, "cannot be saved"), true)
	}
}

func TestEveryActionReportsDamagedData(t *testing.T) {
	for name, c := range map[string]struct {
		key string
		act func(*tab)
	}{
		"daily":   {"slot:daily-2026-03-01", func(b *tab) { b.Daily() }},
		"records": {"history:games:1:1:x", func(b *tab) { b.Records() }},
		"export":  {"slot:war", func(b *tab) { b.SetHidden(true); b.Export() }},
		"refresh": {"slot:hilo", func(b *tab) { b.Refresh() }},
		"switch":  {"slot:war", func(b *tab) { b.Switch(replay.War) }},
	} {
		b := open(t, hiloLink)
		same(t, "planting", b.storage.Set("cardtable:"+c.key, "v1\nnonsense"), nil)
		c.act(b)
		same(t, name, strings.Contains(b.Notice, "damaged"), true)
	}
}
