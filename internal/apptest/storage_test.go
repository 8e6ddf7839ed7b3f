package apptest

import (
	"encoding/json"
	"os"
	"testing"
	"time"
)

func TestDamagedDataIsSetAside(t *testing.T) {
	browser := NewBrowser(t)
	browser.Storage.Memory["cardtable:slot:hilo"] = "v1\nnonsense"
	tab := browser.Open("")
	tab.ExpectIn(tab.Notice(), "set aside")
	tab.play("h")
	tab.Reload()
	tab.Expect("moves", tab.Moves(), 1)
	tab.ExpectIn(tab.export(), "nonsense")
}

func TestDataOfANewerReleaseIsNeverOverwritten(t *testing.T) {
	browser := NewBrowser(t)
	browser.Storage.Memory["cardtable:slot:hilo"] = "v99\nfuture"
	tab := browser.Open("")
	tab.ExpectIn(tab.Notice(), "newer release")
	tab.play("hl")
	tab.Press("New game")
	tab.Expect("stored", tab.Storage.Memory["cardtable:slot:hilo"], "v99\nfuture")
}

func TestVersion1StorageOpens(t *testing.T) {
	browser := NewBrowser(t)
	file, err := os.ReadFile("../save/testdata/v1-storage.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(file, &browser.Storage.Memory); err != nil {
		t.Fatal(err)
	}
	tab := browser.Open("")
	tab.Expect("moves", tab.Moves(), 12)
	tab.Press("Hi-Lo")
	tab.Expect("played", tab.played(), "6")
}

func TestPlayGoesOnWhenStorageIsFull(t *testing.T) {
	tab := Open(t, hiloLink)
	tab.Storage.Full = true
	tab.Wait(time.Second) // The clock's own save is the first to fail.
	tab.ExpectIn(tab.Text("#notice"), "cannot be saved")
	tab.Press("Dismiss")
	tab.play(hiloMoves[:3])
	tab.Press("War", "Hi-Lo")
	tab.play(hiloMoves[3:])
	tab.Expect("played", tab.played(), "1")
	tab.Expect("told twice", tab.Notice(), "")
}

func TestPlayGoesOnWithoutADatabase(t *testing.T) {
	browser := NewBrowser(t)
	browser.BrokenDatabase = true
	tab := browser.Open(hiloLink)
	tab.ExpectIn(tab.Notice(), "database")
	tab.play(hiloMoves)
	browser.BrokenDatabase = false
	tab.Reload()
	tab.Expect("played", tab.played(), "1")
}

func TestAnotherTabDrawsEachMoveAndSetting(t *testing.T) {
	first := Open(t, hiloLink)
	second := first.Open("")
	first.play(hiloMoves[:10])
	second.Expect("moves", second.Moves(), 10)
	first.Press("Mute")
	second.Expect("muted", second.Attr("#mute", "aria-pressed"), "true")
	second.play(hiloMoves[10:])
	first.ExpectText("#headline", "You win!")
	first.Expect("played", first.played(), "1")
}

func TestAPressInAStaleTabCatchesUpInsteadOfGuessing(t *testing.T) {
	first := Open(t, hiloLink)
	stale := first.Open("")
	stale.Frozen = true
	first.play("hhh")
	stale.Expect("moves before", stale.Moves(), 0)
	stale.pressAndWatch("Lower")
	stale.Expect("moves", stale.Moves(), 3)
}

func TestAQuestionGoesWhenAnotherTabReplacesItsGame(t *testing.T) {
	asking := Open(t, knownRow)
	other := asking.Open("")
	asking.play("l")
	asking.Follow(hiloLink)
	other.Press("New game")
	asking.Expect("panel", asking.Panel(), "")
}
