package e2e

import (
	"testing"

	"cardtable/internal/site"
)

// Trimming go-app is an optimisation: the games must not depend on it.
func TestEveryGamePlaysOnStockGoApp(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	checkout := Checkout(t)
	checkout.Stock = true
	files, err := checkout.Build(site.Quick)
	check(t, err)

	page := Open(t, "#seed="+hiloSeed, At(Serve(t, files).Folder), ReducedMotion)
	same(t, "go-app's router is there", Eval[string](page, "typeof goappNav"), "function")
	for i, move := range hiloMoves {
		page.Click("#" + guessOf[move])
		page.waitMoves(i + 1)
	}
	page.WaitVisible("#winOverlay")
	page.SetFragment(warLink)
	page.SkipTime(NoticeTime)
	page.Click("#flip")
	page.waitMoves(1)
	page.Reload()
	page.skip()
	page.waitMoves(38)
	same(t, "played", page.gamesPlayed(), "1")
}
