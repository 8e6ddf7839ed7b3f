package e2e

import "github.com/chromedp/chromedp"

// aim is the middle of an element, once the element has stopped moving and nothing covers that point.
const aim = `((element) => {
	const moving = ({ playState, effect }) =>
		playState === "running" && effect.getTiming().iterations !== Infinity && effect.target.contains(element);
	if (document.getAnimations().some(moving)) return false;
	element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
	const box = element.getBoundingClientRect();
	window.aimed = { element, point: [box.x + box.width / 2, box.y + box.height / 2] };
	return element.contains(document.elementFromPoint(...aimed.point));
})`

// watchClick notes what becomes of the next click. The tap guard stops a click at the window, ahead of the document.
const watchClick = `window.clickFate = "pending";
	document.addEventListener("click", ({ target }) => {
		clickFate = aimed.element.contains(target) ? "" : "landed on " + target.cloneNode().outerHTML;
	}, { capture: true, once: true })`

// Click clicks, or with Touch taps, the middle of the first match of a selector,
// and returns that point. It waits until nothing covers the point, as a player
// would. It taps once, and ends the test if the page swallows the tap.
func (p *Page) Click(selector string) [2]float64 {
	p.t.Helper()
	p.WaitFor(aim + "(" + element(selector) + ")")
	point := Eval[[2]float64](p, watchClick+"; aimed.point")
	p.TapAt(point)
	// A page that the click has reloaded has no clickFate.
	if p.await(`window.clickFate !== "pending"`) != nil {
		p.t.Fatalf("the page swallowed a click on %s", selector)
	}
	fate, err := run(p, chromedp.Evaluate[string](`window.clickFate ?? ""`))
	if err == nil && fate != "" {
		p.t.Fatalf("a click on %s %s", selector, fate)
	}
	return point
}

// Middle is the middle of the first match of a selector.
func (p *Page) Middle(selector string) [2]float64 {
	p.t.Helper()
	const middle = `((box) => [box.x + box.width / 2, box.y + box.height / 2])`
	return Eval[[2]float64](p, middle+"("+element(selector)+".getBoundingClientRect())")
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
