package e2e

import (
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
	p.WaitFor(middle)
	point := Eval[[2]float64](p, "clickPoint")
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
