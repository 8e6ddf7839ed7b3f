package e2e

import (
	"strings"
	"testing"
)

func (p *Page) counts() string { return p.Text("#warCount1") + " " + p.Text("#warCount2") }

func TestWholeGameOfWarByButtonPileAndKey(t *testing.T) {
	t.Parallel()
	page := Open(t, warLink)
	page.Press(" ")
	page.waitMoves(1)
	same(t, "cards", page.Attr("#warCard1", "alt")+", "+page.Attr("#warCard2", "alt"), "Ten of hearts, Eight of hearts")
	same(t, "piles", page.counts(), "27 25")
	for flip := 2; flip <= 38; flip++ {
		page.Click([]string{"#flip", "#pile1"}[flip%2])
		page.WaitFor(`!table.matches(".poised")`)
		if flip == 9 {
			page.waitMoves(9)
			same(t, "banner", page.Text(".banner"), "War!8 cards at stake")
			same(t, "piles", page.counts(), "24 20")
		}
	}
	page.WaitVisible("#winOverlay")
	same(t, "piles", page.counts(), "52 0")
	if overlay := page.Text("#winOverlay"); !strings.Contains(overlay, "Flips38Wars4Biggest haul18") {
		t.Errorf("the overlay says %q", overlay)
	}
	page.Press(" ")
	same(t, "the result outlasts one press too many", page.Visible("#winOverlay"), true)
}

func TestSwitchLosesNeitherGame(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed=v190", ReducedMotion)
	page.playGuesses("lh")
	page.Click("#showWar")
	page.Press(" ")
	page.waitMoves(1)
	counts := page.counts()
	page.Click("#showHilo")
	same(t, "row", page.row()[2], "Six of hearts")
	page.Reload()
	page.waitMoves(2)
	page.Click("#showWar")
	same(t, "piles", page.counts(), counts)
}

func TestAutoplayStopsAtAWarAndForANewGame(t *testing.T) {
	t.Parallel()
	page := Open(t, warLink)
	page.Run("autoplay.click(), autoplay.click()")
	page.clickAll("#speed", "#speed", "#stopAtWar")
	page.Run("autoplay.click(), autoplay.click(), autoplay.click()")
	page.waitMoves(9)
	same(t, "button", page.Text("#autoplay"), "Auto")
	page.Run("autoplay.click(), newGame.click()")
	page.WaitFor(`timer.textContent >= "00:00:01"`)
	same(t, "piles", page.counts(), "26 26")
	page.Press(" ")
	page.clickAll("#opponent", "#quickGame", "#replaceGame")
	same(t, "piles", page.counts(), "14 14")
}

func TestFriendsFlipTheirOwnCardsFromASixSuitDeck(t *testing.T) {
	t.Parallel()
	page := Open(t, "#game=war", ReducedMotion)
	page.clickAll("#menu", "#setup", "#opponent1")
	page.WaitFor(`typical.textContent.startsWith("52 cards. A typical game takes about 2")`)
	page.clickAll("#more", "#ranks3", "#suits2", "#down0")
	page.WaitFor(`typical.textContent.startsWith("30 cards")`)
	page.typeInto("#seed", "v206")
	page.Click("#deal")
	page.Press("aa ")
	same(t, "one card", page.Attr("#warCard1", "alt")+", "+page.counts(), "Ten of stars, 14 15")
	page.Click("#pile2")
	page.waitMoves(1)
	same(t, "piles", page.counts(), "14 16")
}
