package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const faceDown = "Face-down card"

func TestWholeGameOfHigherOrLowerByClicks(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed="+hiloSeed)
	// The cards are loaded again when the service worker takes over.
	page.WaitFor(`performance.getEntriesByType("resource").filter((r) => r.workerStart && r.name.includes("/cards/")).length >= 53`)
	page.Run(`window.blank = []; new MutationObserver(() => {
		for (const img of document.querySelectorAll("img[name=pCardImg]")) if (!img.complete || !img.naturalWidth) blank.push(img.src);
	}).observe(table, { subtree: true, attributeFilter: ["src"] })`)
	for i, move := range hiloMoves {
		same(t, "overlay before the win", page.Visible("#winOverlay"), false)
		page.Click("#" + guessOf[move])
		page.waitMoves(i + 1)
	}
	same(t, "cards that turned over blank", Eval[string](page, "blank.join()"), "")
	same(t, "score", page.Text("#pScore"), "3")
	time := page.Text("#timer")
	if overlay := page.Text("#winOverlay"); time == "00:00:00" || !strings.Contains(overlay, time) || !strings.Contains(overlay, "You win") {
		t.Errorf("the overlay says %q at %s", overlay, time)
	}

	page.Click("#playAgain")
	page.waitMoves(0)
	same(t, "overlay", page.Visible("#winOverlay"), false)
	same(t, "score", page.Text("#pScore"), "0")
	same(t, "hidden cards", strings.Count(strings.Join(page.row(), ","), faceDown), 4)
	same(t, "address", Eval[string](page, "location.hash"), "")
}

func TestPlayMovesAtOnceAndFaceDownCardsStayUnknown(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed=v190&coach=on") // 7S AH 6H QS 7H
	same(t, "at once", Eval[string](page, `play("flip"), play(), play(7), play("lower"), table.dataset.moves + " " + odds.dataset.higher`), "1 47")
	same(t, "row", strings.Join(page.row()[:3], ", "), "Seven of spades, Ace of hearts, "+faceDown)
	html := Eval[string](page, "document.body.outerHTML")
	for _, secret := range []string{"6H", "QS", "7H", "Six of hearts", "Queen of spades", "Seven of hearts"} {
		same(t, secret+" in the page", strings.Contains(html, secret), false)
	}
}

func TestMissIsSeenAndItsPairStaysInView(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed=v190")
	same(t, "turned", Eval[string](page, `higher.click(), higher.click(), lower.click(), document.querySelector(".turned img").alt`), "Ace of hearts")
	page.waitMoves(1)
	same(t, "last pair", page.Attr(".last img", "alt")+", "+page.Attr("#lastCard", "alt"), "Seven of spades, Ace of hearts")
	same(t, "new first card", page.row()[0], "Four of spades")
	same(t, "cards left", page.Text("#deckCount"), "45")
}

// A move changes the status line at once, so a press that leaves it alone made none.
func (p *Page) expectIgnored(what string, press func()) {
	p.t.Helper()
	before := p.Text("#status")
	press()
	p.WaitFor(`table.matches(".resting")`)
	same(p.t, "status after "+what, p.Text("#status"), before)
}

func TestKeysGuessOnlyWhenTheyAreMeantTo(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed="+hiloSeed, ReducedMotion)
	for i, key := range []string{kb.ArrowUp, "h", "h", kb.ArrowDown} {
		page.Press(key)
		page.waitMoves(i + 1)
	}
	page.expectIgnored("a held key", func() {
		Call(page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "h", AutoRepeat: new(true)})
	})
	page.expectIgnored("modifiers", func() {
		page.Press("l", kb.ModifierAlt)
		page.Press(kb.ArrowUp, kb.ModifierShift)
	})
	page.expectIgnored("typing", func() {
		page.clickAll("#menu", "#setup")
		page.Click("#more")
		page.typeInto("#seed", "hlm?")
		same(t, "typed", Eval[string](page, "seed.value"), "hlm?")
		page.Press(kb.Escape)
	})
	page.expectIgnored("letters turned off", func() {
		page.WaitFor("!panel.firstChild")
		page.Press("?")
		page.clickAll("#letterKeys", "#close")
		page.Press("hlm")
		same(t, "muted", page.Attr("#mute", "aria-pressed"), "false")
	})
	page.expectIgnored("an arrow on a page that scrolls", func() {
		page.Resize(320, 300)
		page.Press(kb.ArrowDown)
		page.WaitFor("scrollY > 0")
	})
}

func TestSwipeGuessesUnlessThePageScrolls(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed=v190", Viewport(390, 844), Touch, ReducedMotion)
	swipe := func(from, to float64) {
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: 190, Y: from}}},
			{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: 195, Y: to}}},
			{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
		} {
			Call(page, input.DispatchTouchEvent, touch)
		}
	}
	swipe(300, 420)
	page.waitMoves(1)
	swipe(420, 300)
	page.waitMoves(2)
	same(t, "row", page.row()[2], "Six of hearts")
	page.Resize(390, 400)
	page.expectIgnored("a swipe that scrolls", func() { swipe(220, 120) })
}

func TestTwoNamedPlayersAndTheirHouseRules(t *testing.T) {
	t.Parallel()
	page := Open(t, "", ReducedMotion)
	page.clickAll("#menu", "#setup", "#opponent1", "#points0", "#ace1")
	page.typeInto("#name1", "<img src=x> %d")
	page.Click("#more")
	page.typeInto("#seed", "no!")
	page.Click("#deal")
	page.WaitFor(`seedError.textContent.includes('"!"')`)
	page.Do(chromedp.KeyEvent(kb.Backspace + kb.Backspace + kb.Backspace + " V190" + kb.Enter))
	page.WaitVisible("#player2Area")
	page.Click("#rules")
	page.WaitFor(`/Aces are high.*first to 1 point/.test(panel.textContent)`)
	page.Click("#close")
	page.playGuesses("hlhl")
	same(t, "headline", page.Text("#headline"), "<img src=x> %d wins!")
	same(t, "address", Eval[string](page, "location.hash"), "#players=2&points=1&ace=high")
}

func TestComputerPlaysItsTurn(t *testing.T) {
	t.Parallel()
	page := Open(t, "", ReducedMotion)
	page.clickAll("#menu", "#setup", "#opponent2", "#level2")
	page.Click("#more")
	page.typeInto("#seed", "v190")
	page.Click("#deal")
	page.WaitVisible("#player2Area")
	page.playGuesses("h")
	page.waitMoves(3)
	page.WaitVisible("#playerArea.on-turn")
	same(t, "the computer's tie", page.Attr("#lastCard", "alt"), "Four of hearts")
}

func TestReviewOpensADoubtfulGuessInTheReplay(t *testing.T) {
	t.Parallel()
	page := NewPage(t, ReducedMotion)
	screenNamed("review").show(page)
	page.Click("#doubt12")
	page.waitMoves(11)
	page.WaitVisible("#odds")
	same(t, "slider", Eval[string](page, "scrubber.value"), "11")
	page.Click("#stepForward")
	page.waitMoves(12)
	page.Run("scrubber.focus()")
	page.Press(kb.Home + kb.ArrowRight)
	page.waitMoves(1)
	page.Click("#playback")
	page.WaitFor("table.dataset.moves > 2")
	page.Click("#leaveReplay")
	page.WaitVisible("#winOverlay")
}
