package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/site"
	"cardtable/internal/words"

	"github.com/google/go-cmp/cmp"
)

const openingCard = "img[name=pCardImg]"

// openBeforeEngine shows the first screen. The engine arrives when release is called.
func openBeforeEngine(t *testing.T, fragment string, options ...Option) (page *Page, release func()) {
	t.Helper()
	handler, release := holdBack(Site(t), isEngine)
	page = NewPage(t, append(options, At(Serve(t, handler).Folder))...)
	page.Visit(page.Folder + site.PageFile + fragment)
	page.WaitFor(`document.readyState === "complete" && await cardTable.shown.then(() => true)`)
	return page, release
}

func storedLook(words string) Option {
	return Before(fmt.Sprintf(`localStorage.setItem("cardtable:look", %q)`, words))
}

// pickOpening makes the loader choose a given opening.
func pickOpening(n int) Option {
	return Before(fmt.Sprintf("Math.random = () => (%d + 0.5) / %d", n, hilo.Openings))
}

// onScreen is all that must not change when the engine takes over.
const onScreen = `JSON.stringify([
	[...document.querySelectorAll("#playerArea .card")].map((card) => [card.firstChild.alt, card.firstChild.src, ...[...card.classList].filter((name) => name !== "turned").sort()]),
	document.getElementById("status").textContent, document.querySelector(".here")?.textContent])`

// rightGuesses finds an opening whose row can be finished, and the guesses that do it.
func rightGuesses() (n int, guesses string) {
	for ; len(guesses) < hilo.RowSize-1; n++ {
		guesses = ""
		for i, opening := 0, hilo.OpeningOf(hilo.OpeningSeed(n+1)); i < hilo.RowSize-1 && opening.Higher[i] != hilo.Tie; i++ {
			guesses += map[bool]string{true: "h", false: "l"}[opening.Higher[i].Held()]
		}
	}
	return n, guesses
}

func TestTheEngineTakesOverTheFirstRowAtAnyPoint(t *testing.T) {
	t.Parallel()
	n, right := rightGuesses()
	wrong := map[byte]string{'h': "l", 'l': "h"}[right[1]]
	for _, moves := range []string{"", right[:1], right[:2], right[:3], right, right[:1] + wrong} {
		t.Run(moves, func(t *testing.T) {
			t.Parallel()
			page, release := openBeforeEngine(t, "", pickOpening(n))
			page.WaitFor(`timer.textContent >= "00:00:01"`)
			for _, move := range moves {
				page.WaitFor("performance.now() > cardTable.busyUntil")
				page.Click("#" + guessOf[move])
			}
			release() // while the last card is still turning
			before, over := Eval[string](page, onScreen), Eval[bool](page, "cardTable.opening.over")
			page.WaitReady()
			page.waitMoves(len(moves))
			same(t, "time kept", page.Text("#timer") >= "00:00:01", true)
			if !over {
				same(t, "the table", Eval[string](page, onScreen), before)
			}
			twin := Open(t, "#seed="+string(hilo.OpeningSeed(n)), At(page.Folder))
			twin.playGuesses(moves)
			same(t, "the game", fmt.Sprint(page.row(), page.Text("#pScore")), fmt.Sprint(twin.row(), twin.Text("#pScore")))
			said, _, _ := strings.Cut(twin.Text("#status"), " is showing")
			same(t, "the loader said "+said, !over || strings.Contains(before, said[:strings.LastIndex(said, ".")]), true)
		})
	}
}

func TestTheFirstRowTakesKeysButNoDoublePress(t *testing.T) {
	n, right := rightGuesses()
	page, _ := openBeforeEngine(t, "", pickOpening(n))
	page.Run(fmt.Sprintf(`for (const _ of "12") dispatchEvent(new KeyboardEvent("keydown", { key: "р", code: "Key%s" }))`, strings.ToUpper(right[:1])))
	same(t, "moves", Eval[string](page, "cardTable.opening.moves"), right[:1])
}

func TestAChallengeIsGreetedBeforeTheEngine(t *testing.T) {
	page, _ := openBeforeEngine(t, bankLink+"&rival=hh&from=%3Cb%3EZo%C3%AB).")
	page.Click("#higher")
	same(t, "status", page.Text("#status"), "<b>Zoë challenges you. "+words.BankInBrief.String())
}

func TestAnEarlyPressOfMuteNeverTurnsTheSoundOn(t *testing.T) {
	page, release := openBeforeEngine(t, "", Before(`localStorage["cardtable:v2:settings"] = '0\n{"muted":true}'`))
	page.Click("#mute")
	release()
	page.WaitReady()
	same(t, "muted", page.Attr("#mute", "aria-pressed"), "true")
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

func TestFirstScreenFollowsTheLinkThenTheLookHint(t *testing.T) {
	for _, test := range []struct{ fragment, look, button, theme string }{
		{"#ranks=7&game=war", "", "#flip", ""},
		{"", "war dark", "#flip", "dark"},
		{"#seed=x", "war light", "#higher", "light"},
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
	for _, fragment := range []string{"", "#game=war", "#game=bank"} {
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
