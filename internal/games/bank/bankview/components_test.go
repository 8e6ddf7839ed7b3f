package bankview_test

import (
	"cmp"
	"testing"

	"cardtable/internal/games/bank"
	"cardtable/internal/games/bank/banktable"
	. "cardtable/internal/games/bank/bankview"
	"cardtable/internal/table/tabletest"
	"cardtable/internal/ui/uitest"
)

func TestPurseHasAChipForEachPoint(t *testing.T) {
	b := tabletest.Open(tabletest.BankLink)
	b.Guesses("hlh")
	count := func(page *uitest.Page, selectors ...string) (counts []int) {
		for _, selector := range selectors {
			counts = append(counts, len(page.All(selector)))
		}
		return counts
	}
	page := uitest.Mount(t, &Purse{Side: b.Bank().Own, Own: true, Paying: true})
	page.Expect("pot", page.One(".pot").Text, "Pot6+4 if right")
	page.Expect("chips", count(page, ".colour1", ".colour2", ".colour3", ".fresh", ".outline"), []int{1, 2, 3, 3, 4})
	b.Play("bank")
	page.Update(&Purse{Side: b.Bank().Own, Own: true, Paying: true})
	page.Expect("numbers", page.One("#banked").Text+" "+page.One("#pot").Text, "6 0")
	page.Expect("stacks on the move", count(page, ".saved", ".swept"), []int{1, 0})
}

func TestTheTrackShowsTheBankAndWhatThePotWouldReach(t *testing.T) {
	page := uitest.Mount(t, &Targets{
		Stars: []bank.Star{{Total: 10, Earned: true}, {Total: 20}, {Total: 20}},
		Own:   banktable.Side{View: bank.View{Banked: 14, Pot: 6}},
	})
	var bars []string
	for _, bar := range page.All("progress") {
		bars = append(bars, cmp.Or(bar.Attrs["value"], "0")+"/"+bar.Attrs["max"])
	}
	page.Expect("bars", bars, []string{"20/10", "14/10", "10/10", "4/10", "1/1", "0/1"})
	page.Expect("stars in reach", len(page.All(".in-reach")), 2)
	page.Expect("earned", page.One(".earned").Attrs["aria-label"], "Star earned at 10")
}
