package e2e

import (
	"time"

	"github.com/chromedp/chromedp"
)

// Click clicks, or with Touch taps, the middle of the first match of a
// selector. It waits until nothing covers that point, as a player would.
func (p *Page) Click(selector string) {
	p.t.Helper()
	middle := `((element) => {
		element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
		const box = element.getBoundingClientRect();
		const point = [box.x + box.width / 2, box.y + box.height / 2];
		return element.contains(document.elementFromPoint(...point)) && (window.clickPoint = point);
	})(` + element(selector) + ")"
	// The page ignores a tap that follows too soon on the same spot, and a player would tap again.
	p.Run(`window.clicked = false; document.addEventListener("click", () => (clicked = true), { capture: true, once: true })`)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		p.WaitFor(middle)
		p.TapAt(Eval[[2]float64](p, "clickPoint"))
		if heard, err := run(p, chromedp.Evaluate[bool]("window.clicked !== false")); heard || err != nil { // an error is a page that reloads
			return
		}
	}
	p.t.Fatalf("%s ignored every click", selector)
}

// Middle is the middle of the first match of a selector.
func (p *Page) Middle(selector string) [2]float64 {
	p.t.Helper()
	return Eval[[2]float64](p, `((box) => [box.x + box.width / 2, box.y + box.height / 2])(`+element(selector)+".getBoundingClientRect())")
}

// TapAt clicks, or with Touch taps, whatever is at a point.
func (p *Page) TapAt(point [2]float64) {
	p.t.Helper()
	if p.screen.Mobile {
		p.Do(chromedp.TapXY(point[0], point[1]))
	} else {
		p.Do(chromedp.MouseClickXY(point[0], point[1]))
	}
}

// Press presses and releases each key of the text in turn. Package
// chromedp/kb names the special ones: Press(kb.ArrowUp), Press(kb.Tab, kb.ModifierShift).
func (p *Page) Press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}
