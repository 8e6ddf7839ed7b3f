package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardtable/internal/card"
	"cardtable/internal/site"
	"cardtable/internal/words"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
)

const openingCard = "img[name=pCardImg]"

// openBeforeEngine shows the first screen. The engine arrives when release is called.
func openBeforeEngine(t *testing.T, fragment string, options ...Option) (page *Page, release func()) {
	t.Helper()
	handler, release := holdBack(Site(t), isEngine)
	page = NewPage(t, append(options, At(Serve(t, handler).Folder))...)
	page.Visit(page.Folder + site.PageFile + fragment)
	page.WaitFor(`document.readyState === "complete"`)
	return page, release
}

func storedLook(words string) Option {
	return Before(fmt.Sprintf(`localStorage.setItem("cardtable:look", %q)`, words))
}

func TestNewPlayerSeesTheCardThatTheEngineDeals(t *testing.T) {
	page, release := openBeforeEngine(t, "")
	shown, err := card.Parse(Eval[string](page, "cardTable.card"))
	check(t, err)
	expectShown := func(when string) {
		if src, alt := page.Attr(openingCard, "src"), page.Attr(openingCard, "alt"); src != shown.Src() || alt != words.Card(shown) {
			t.Errorf("%s the engine starts, the card is %s (%s), want %s", when, src, alt, words.Card(shown))
		}
	}
	expectShown("before")
	release()
	page.WaitReady()
	expectShown("after")
}

func TestLinkOrSaveNeverShowsAWrongCard(t *testing.T) {
	for name, visit := range map[string]struct {
		fragment string
		stored   Option
	}{
		"link": {"#seed=grandma", Before("")},
		"save": {"", Before(`localStorage.setItem("cardtable:anything", "")`)},
	} {
		t.Run(name, func(t *testing.T) {
			page, _ := openBeforeEngine(t, visit.fragment, visit.stored)
			if src := page.Attr(openingCard, "src"); src != card.BackSrc {
				t.Errorf("the first screen shows %s", src)
			}
			page.Click("#higher")
			if press := Eval[string](page, "cardTable.press"); press != "" {
				t.Errorf("kept the blind guess %q", press)
			}
		})
	}
}

func TestEarlyGuessIsKeptAndPlayed(t *testing.T) {
	for name, guess := range map[string]func(*Page){
		"click":  func(page *Page) { page.Click("#lower") },
		"arrow":  func(page *Page) { page.Press(kb.ArrowDown) },
		"letter": func(page *Page) { page.Press("l") },
	} {
		t.Run(name, func(t *testing.T) {
			page, release := openBeforeEngine(t, "", ReducedMotion)
			guess(page)
			page.Click("#higher")
			if kept := page.Attr("[data-kept]", "id"); kept != "lower" || !strings.Contains(page.Text("#status"), "lower") {
				t.Errorf("kept %q and said %q, want the first guess", kept, page.Text("#status"))
			}
			release()
			page.WaitVisible(`#table[data-moves="1"]`)
			if focus := Eval[string](page, "document.activeElement.id"); focus != "higher" {
				t.Errorf("the focus moved from #higher to %q", focus)
			}
		})
	}
}

func TestFirstScreenFollowsTheLinkThenTheLookHint(t *testing.T) {
	for _, test := range []struct{ fragment, look, button, theme string }{
		{"#ranks=7&game=war", "", "#flip", ""},
		{"", "war dark", "#flip", "dark"},
		{"#seed=x", "light war", "#higher", "light"},
	} {
		t.Run(test.fragment+" "+test.look, func(t *testing.T) {
			page, _ := openBeforeEngine(t, test.fragment, storedLook(test.look))
			if !page.Visible(test.button) {
				t.Errorf("the first screen has no %s", test.button)
			}
			if theme := page.Attr("html", "data-theme"); theme != test.theme {
				t.Errorf("the theme is %q, want %q", theme, test.theme)
			}
		})
	}
}

func TestNothingMovesWhenTheEngineTakesOver(t *testing.T) {
	const boxes = `Object.fromEntries([...document.querySelectorAll("#timer, #table, #controls button, #table img")]
		.filter((element) => element.checkVisibility())
		.map((element, i) => {
			const { x, y, width, height } = element.getBoundingClientRect();
			return [element.id || i, [x, y, width, height].map(Math.round)];
		}))`
	for _, fragment := range []string{"", "#game=war"} {
		t.Run(fragment, func(t *testing.T) {
			page, release := openBeforeEngine(t, fragment, Viewport(390, 844), ReducedMotion)
			before := Eval[map[string][4]int](page, boxes)
			release()
			page.WaitReady()
			if diff := cmp.Diff(before, Eval[map[string][4]int](page, boxes)); diff != "" {
				t.Errorf("the layout changed (-prerendered +live):\n%s", diff)
			}
		})
	}
}

func TestProgressFollowsTheDownload(t *testing.T) {
	files := Site(t)
	finish := make(chan struct{})
	host := Serve(t, override(files, isEngine, func(w http.ResponseWriter, r *http.Request) {
		engine := files[r.URL.Path]
		_, _ = w.Write(engine[:len(engine)/2])
		select {
		case <-finish:
			_, _ = w.Write(engine[len(engine)/2:])
		case <-r.Context().Done():
		}
	}))
	page := NewPage(t, At(host.Folder))
	page.Visit(host.Folder)
	page.WaitFor(`loading.value > 0.3 && loading.value < 0.8`)
	close(finish)
	page.WaitReady()
	if page.Visible("#loading") {
		t.Error("the progress bar outlived the download")
	}
}

func TestEngineWaitsForTheCards(t *testing.T) {
	lastCard := card.New(card.King, card.Spades).Src()
	handler, release := holdBack(Site(t), func(name string) bool { return name == lastCard })
	page := NewPage(t, At(Serve(t, handler).Folder), Before(`
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = (...args) =>
			instantiate(...args).finally(() => setTimeout(() => { window.compiled = true }));`))
	page.Visit(page.Folder + "#seed=grandma")
	page.WaitFor("window.compiled")
	if !page.Visible("#loading") {
		t.Error("the engine started while a card was still loading")
	}
	release()
	page.WaitReady()
}
