package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// gamesPlayed reads the records panel.
func (p *Page) gamesPlayed() string {
	p.t.Helper()
	p.clickAll("#menu", "#records")
	p.WaitFor(`panelTitle.textContent === "Records" && !panel.textContent.includes("Working")`)
	played := Eval[string](p, `panel.querySelector("dd")?.textContent ?? "0"`)
	p.Click("#close")
	return played
}

func (p *Page) stored(key string) string {
	p.t.Helper()
	return Eval[string](p, fmt.Sprintf(`localStorage.getItem(%q) ?? ""`, key))
}

// storeOnce plants a value before the first load only.
func storeOnce(key, value string) Option {
	return Before(fmt.Sprintf(`if (!localStorage.planted) { localStorage.planted = 1; localStorage.setItem(%q, %q) }`, key, value))
}

func TestReloadKeepsTheGameAndItsTime(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed=v190", ReducedMotion)
	page.playGuesses("lhh")
	page.WaitFor(`timer.textContent >= "00:00:02"`)
	page.Reload()
	same(t, "row", page.row()[3], "Queen of spades")
	same(t, "time kept", page.Text("#timer") >= "00:00:02", true)
}

func TestEditedFragmentAsksBeforeReplacingAGame(t *testing.T) {
	t.Parallel()
	page := Open(t, "?utm_source=x#SEED=V190&amp;from=chat.", ReducedMotion)
	page.playGuesses("l")
	page.SetFragment("#seed=" + hiloSeed)
	page.Click("#keepGame")
	same(t, "kept", page.row()[1], "Ace of hearts")
	page.SetFragment("#seed=x&moves=hx")
	waitForNotice(page, "moves")
	page.SetFragment("#game=war&seed=v260&moves=9")
	page.waitMoves(9)
	page.SetFragment("#seed=" + hiloSeed)
	page.Click("#replaceGame")
	page.playGuesses(hiloMoves)
	same(t, "played", page.gamesPlayed(), "2")
}

func TestPlayGoesOnWhenStorageIsBlockedOrFull(t *testing.T) {
	t.Parallel()
	full := Before(`for (let size = 1 << 22, i = 0; size; i++) try { localStorage.setItem("x" + i, "x".repeat(size)) } catch { size >>= 1 }`)
	for _, fault := range []Option{BlockedStorage, full} {
		page := Open(t, "#seed="+hiloSeed, ReducedMotion, fault)
		waitForNotice(page, "save")
		page.Click("#dismiss")
		page.playGuesses(hiloMoves[:3])
		page.clickAll("#showWar", "#showHilo")
		page.playGuesses(hiloMoves[3:])
		same(t, "played", page.gamesPlayed(), "1")
		same(t, "told twice", page.Visible("#notice"), false)
	}
}

func TestDamagedDataIsSetAside(t *testing.T) {
	t.Parallel()
	page := Open(t, "", storeOnce("cardtable:slot:hilo", "v1\nnonsense"), catchDownload)
	waitForNotice(page, "aside")
	page.playGuesses("h")
	page.Reload()
	page.waitMoves(1)
	same(t, "kept", strings.Contains(page.export(), "nonsense"), true)
}

func TestDataOfANewerReleaseIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	page := Open(t, "", storeOnce("cardtable:slot:hilo", "v2\nfuture"))
	waitForNotice(page, "newer")
	page.playGuesses("hl")
	page.waitMoves(2)
	page.Click("#newGame")
	same(t, "stored", page.stored("cardtable:slot:hilo"), "v2\nfuture")
}

func TestTwoTabsShareOneGameAndCountItOnce(t *testing.T) {
	t.Parallel()
	first := Open(t, "#seed="+hiloSeed, ReducedMotion)
	stale := first.NewTab()
	// A frozen tab hears nothing of the other's moves.
	Before(`addEventListener("storage", (event) => event.stopImmediatePropagation(), true)`)(stale)
	stale.Open("")
	first.playGuesses(hiloMoves[:10])
	stale.WaitFor(`localStorage["cardtable:v2:slot:hilo"].includes("` + hiloMoves[:10] + `")`)
	stale.playGuesses(hiloMoves[10:])
	stale.WaitVisible("#winOverlay")
	first.WaitVisible("#winOverlay")
	same(t, "played", first.gamesPlayed(), "1")
}

func TestShareUsesTheSheetTheClipboardOrAField(t *testing.T) {
	t.Parallel()
	page := Open(t, "?utm_source=x#seed="+hiloSeed, ReducedMotion)
	page.playGuesses(hiloMoves)
	link := page.Folder + "project2.html#seed=" + hiloSeed + "&rival=" + hiloMoves

	page.Run(`navigator.share = async (data) => { window.shared = data.url }`)
	page.Click("#share")
	same(t, "through the sheet", Eval[string](page, "shared"), link)

	page.Run(`navigator.share = undefined; navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	page.Click("#share")
	page.WaitFor(`panel.textContent.includes("Copied")`)
	same(t, "through the clipboard", strings.HasSuffix(Eval[string](page, "copied"), link), true)
	page.Click("#close")

	page.Run(`void Object.defineProperty(navigator, "clipboard", {})`)
	page.clickAll("#share", "#shareText")
	page.WaitFor(`panel.textContent.includes("Select")`)
	same(t, "through a field", strings.HasSuffix(Eval[string](page, "shareText.value"), link), true)
}

func TestDailyDealFollowsTheLocalDateInAnOpenTab(t *testing.T) {
	t.Parallel()
	clock := Before(`window.now = [2031, 0, 31, 23, 59]; window.Date = class extends Date { constructor(...at) { super(...(at.length ? at : now)) } }`)
	page := Open(t, "", ReducedMotion, clock)
	page.clickAll("#daily", "#playDaily")
	page.playGuesses("h")
	page.Run("now = [2031, 1, 1, 0, 1]")
	page.clickAll("#daily", "#playDaily")
	page.WaitFor(`playerArea.textContent.includes("2031-02-01")`)
	page.clickAll("#daily", "#resume2031-01-31")
	page.waitMoves(1)
}

func TestUndoBringsBackAGameThatATapReplaced(t *testing.T) {
	t.Parallel()
	page := Open(t, "#players=2&seed=v190", Viewport(390, 844), Touch)
	page.playGuesses("l")
	page.clickAll("#newGame", "#undo")
	page.waitMoves(1)
	same(t, "card", page.row()[1], "Ace of hearts")
	same(t, "still offered", page.Visible("#undo"), false)
	same(t, "played", page.gamesPlayed(), "0")
}

func TestOppositeGuessesInTwoTabsEndOnTheSameCards(t *testing.T) {
	t.Parallel()
	first := Open(t, "#seed=v190", ReducedMotion)
	second := first.NewTab()
	second.Open("")
	const onSignal = `(window.signal = new BroadcastChannel("go")).onmessage = () => play(%q); 0`
	first.Run(fmt.Sprintf(onSignal, "higher"))
	second.Run(fmt.Sprintf(onSignal, "lower"))
	first.Run(`new BroadcastChannel("go").postMessage(0)`)
	// Each tab tells the other what it shows, until they agree.
	for _, page := range []*Page{first, second} {
		page.Run(`{ const peer = new BroadcastChannel("shown"); peer.onmessage = ({ data }) => (window.theirs = data);
			setInterval(() => peer.postMessage(document.getElementById("status").textContent), 20) }`)
	}
	first.WaitFor(`table.dataset.moves > 0 && theirs === document.getElementById("status").textContent`)
}

func TestAReplayKeepsItsPlaceOnReloadAndBackReturnsToTheTable(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed="+hiloSeed, ReducedMotion)
	page.WaitFor(`timer.textContent >= "00:00:01"`)
	page.playGuesses(hiloMoves)
	page.clickAll("#watch", "#stepBack", "#stepBack")
	took := page.Text("#timer")
	page.Reload()
	page.waitMoves(len(hiloMoves) - 2)
	same(t, "time", page.Text("#timer"), took)
	page.Run("history.back()")
	page.WaitVisible("#winOverlay")
}
