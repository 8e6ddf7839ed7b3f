package e2e

import (
	"strings"
	"testing"
)

func (p *Page) counts() string { return p.Text("#warCount1") + " " + p.Text("#warCount2") }

func TestWholeGameOfWarByButtonPileAndKey(t *testing.T) {
	t.Parallel()
	page := Open(t, warLink, onShippedSite(t)...)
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
	overlay := page.Text("#winOverlay")
	if !strings.Contains(overlay, "Flips38Wars4Biggest haul18") {
		t.Errorf("the overlay says %q", overlay)
	}
	page.Press(" ")
	same(t, "the result outlasts one press too many", page.Visible("#winOverlay"), true)
}
