package e2e

import (
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

// These tests tap by coordinates with animations on, as fingers do.

var phone = []Option{Viewport(390, 844), Touch}

// controlsInReach lists the controls that can be tapped.
const controlsInReach = `[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button[id], .own")].filter((e) => {
	const box = e.getBoundingClientRect();
	return e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}).map((e) => e.id)`

// notePresses lists the controls that clicks reach, and when.
var notePresses = Before(`window.presses = []; HTMLAnchorElement.prototype.click = () => {};
	for (const type of ["mousedown", "click"]) document.addEventListener(type, ({ target, isTrusted }) => {
		const id = target.closest("button, input, select, summary, textarea, .own")?.id ?? (target.matches("dialog") && "backdrop");
		if (id && isTrusted) presses.push({ id, at: performance.now() });
	}, true)`)

// pressedTogether names the controls pressed within a double tap of the first one's click.
const pressedTogether = `[...new Set(presses.filter(({ at }) => at < presses[1].at + 450).map(({ id }) => id))].join()`

func TestADoubleTapPressesOneControlOnEveryScreen(t *testing.T) {
	t.Parallel()
	tried := sync.Map{}
	for _, s := range screens {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			first := NewPage(t, append(phone, notePresses)...)
			s.show(first)
			for _, id := range Eval[[]string](first, controlsInReach) {
				if _, done := tried.LoadOrStore(id, true); done || !opensSomething[id] {
					continue
				}
				page := NewPage(t, append(phone, notePresses, At(first.Folder))...)
				s.show(page)
				time.Sleep(doubleTap) // so that the way here is no part of it
				point := page.Middle("#" + id)
				page.Run("presses = []")
				page.TapAt(point)
				page.TapAt(point)
				same(t, "pressed", Eval[string](page, pressedTogether), id)
				page.Close()
			}
		})
	}
}

const doubleTap = 600 * time.Millisecond

// opensSomething is the controls after which something else lies under the finger.
var opensSomething = map[string]bool{
	"menu": true, "rules": true, "opponent": true, "daily": true, "playAgain": true, "review": true, "watch": true, "sign": true,
	"leaveReplay": true, "setup": true, "backup": true, "deal": true, "erase": true, "eraseAll": true, "keepGame": true, "quickGame": true,
	"against-friend": true, "playDaily": true, "undo": true, "dismiss": true, "close": true, "moment1": true, "takeTheirs": true,
}

func TestATapOnAControlThatHasJustGoneLeavesTheResultAlone(t *testing.T) {
	t.Parallel()
	page := Open(t, "#seed="+hiloSeed, phone...)
	page.playGuesses(hiloMoves[:15])
	// Sent in the same task as the result, so that a slow machine cannot make it late.
	page.Run(`{
		const box = higher.getBoundingClientRect();
		new MutationObserver((_, observer) => {
			observer.disconnect();
			for (const share of [0.1, 0.5, 0.9]) {
				const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height * share];
				document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
			}
			window.tapped = true;
		}).observe(winOverlay, { attributeFilter: ["hidden"] });
	}`)
	page.TapAt(page.Middle("#lower"))
	page.WaitFor("window.tapped")
	same(t, "the result is in view", Eval[bool](page, `!winOverlay.hidden && !panel.open`), true)
}

func TestThePileTakesTapsAfterAWonFlip(t *testing.T) {
	t.Parallel()
	page := Open(t, warLink, phone...)
	for flip := range 3 {
		page.TapAt(page.Middle("#pile1"))
		page.waitMoves(flip + 1)
		page.waitStill()
	}
}

func TestFriendsOverlappingTouchesTurnBothCards(t *testing.T) {
	t.Parallel()
	page := Open(t, "#game=war", phone...)
	page.clickAll("#opponent", "#against-friend")
	var fingers []*input.TouchPoint
	for i, id := range []string{"#flip", "#flip2"} {
		point := page.Middle(id)
		fingers = append(fingers, &input.TouchPoint{X: point[0], Y: point[1], ID: new(float64(i + 1))})
		Call(page, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: fingers})
	}
	Call(page, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	page.waitMoves(1)
	same(t, "a half-made second flip", page.Attr("#flip", "aria-disabled")+page.Attr("#flip2", "aria-disabled"), "falsefalse")
}

func TestSpaceFlipsAfterAnyClick(t *testing.T) {
	t.Parallel()
	page := Open(t, warLink, ReducedMotion)
	for flips, way := range [][]string{{"#mute"}, {"#rules", "#close"}, {"#showWar"}} {
		page.clickAll(way...)
		page.Press(" ")
		page.waitMoves(flips + 1)
	}
	same(t, "muted", page.Attr("#mute", "aria-pressed"), "true")
}

func TestTheStageKeepsSwipesUnlessThePageScrolls(t *testing.T) {
	t.Parallel()
	page := Open(t, "", phone...)
	page.WaitFor(`getComputedStyle(stage).touchAction === "pinch-zoom"`)
	page.Resize(390, 300)
	page.WaitFor(`getComputedStyle(stage).touchAction === "auto"`)
}
