package bankview_test

import (
	"testing"

	"cardtable/internal/games/bank"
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

func TestEachStarNamesItsLevel(t *testing.T) {
	page := uitest.Mount(t, &Result{Stars: []bank.Star{{Total: 30}, {Total: 20, Earned: true}}})
	page.Expect("star", page.One(".earned").Attrs["aria-label"], "A star: you matched or beat Normal, which made 20.")
}
