package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestWholeGameOfBankItByTapsKeysAndPlay(t *testing.T) {
	t.Parallel()
	page := Open(t, bankLink+"&vs=easy", Viewport(390, 844), Touch)
	numbers := func() string {
		return Eval[string](page, `[pot, banked, rivalPot, rivalBanked].map((e) => e.textContent).join(" ")`)
	}
	same(t, "first card", page.Attr("#bankCard", "alt"), "Two of diamonds")
	same(t, "the next card is in the page", strings.Contains(Eval[string](page, "document.body.outerHTML"), "4D"), false)
	page.TapAt(page.Middle("#higher"))
	page.waitMoves(1)
	page.Press("l")
	page.waitMoves(2)
	same(t, "pots and banks", numbers(), "3 0 0 1")
	page.Press("b")
	page.waitMoves(3)
	page.Reload()
	same(t, "after a reload", numbers(), "0 3 0 1")
	page.finishBank()
	same(t, "the rival's total", page.Text("#rivalBanked"), "32")
	page.clickAll("#review", "#moment1")
	page.WaitVisible("#odds")
}

func TestAChallengeGoesToAnotherProfileAndBack(t *testing.T) {
	t.Parallel()
	catchShare := Before(`navigator.share = async ({ url }) => { window.shared = url }`)
	sent := func(page *Page) string {
		page.WaitFor("window.shared")
		return Eval[string](page, "shared")
	}
	ann := Open(t, bankLink, ReducedMotion, catchShare)
	ann.finishBank()
	total := ann.Text("#banked")
	ann.Click("#sign")
	ann.typeInto("#ownName", "<b>Ann</b>."+kb.Enter)

	bo := NewPage(t, ReducedMotion, catchShare)
	bo.Visit(sent(ann) + ").")
	bo.WaitReady()
	same(t, "greeting", strings.HasPrefix(bo.Text("#status"), "<b>Ann</b>. challenges you to beat "+total), true)
	bo.playGuesses(strings.Repeat("h", 51))
	bo.Click("#share")

	ann.Visit(sent(bo))
	ann.WaitVisible("html[data-ready] #winOverlay")
	same(t, "comparison", ann.Text("#headline")+ann.Text(".versus"), "You win!YouYour friendBanked"+total+bo.Text("#banked"))
	ann.Click("#watch")
	ann.WaitVisible("#stepBack")
	ann.Run("history.back()")
	ann.WaitVisible("#winOverlay")
	same(t, "after Back from its replay", ann.Text("#headline"), "You win!")
	same(t, "played", ann.gamesPlayed(), "1")
}
