package e2e

import (
	"fmt"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
)

// layoutFaults lists what scrolls, is cut off, or is too small to press.
const layoutFaults = `(() => {
	const faults = [], page = document.documentElement, panel = document.querySelector("dialog[open]");
	const shown = (selector, within = document) => [...within.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
	if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
	if (timer.scrollWidth > timer.clientWidth) faults.push("the timer is clipped");
	if (panel && panelBody.scrollWidth > panelBody.clientWidth) faults.push("the panel scrolls sideways");
	for (const e of shown("button, input, select", panel ?? document)) {
		const box = e.getBoundingClientRect();
		if (Math.min(box.width, box.height) < 43.5) faults.push(e.id + " is under 44 px");
		if (e.matches("button") && e.scrollWidth > e.clientWidth + 1) faults.push(e.id + " overflows");
	}
	for (const e of shown("#top *, #table button:not(.sheet *), #table img:not(.cascade *, .spoils *), #status, .sheet")) {
		const box = e.getBoundingClientRect();
		if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) faults.push((e.id || e.alt || e.className) + " is cut off");
	}
	const [status, rail] = [document.querySelector("#status > *"), document.querySelector(".rail")].map((e) => e.getBoundingClientRect());
	if (rail.height && status.bottom > rail.top + 1) faults.push("the status runs into the controls");
	for (const e of shown(".tools button")) if (!panel && !e.contains(document.elementFromPoint(e.getBoundingClientRect().x + 9, e.getBoundingClientRect().y + 22))) faults.push(e.id + " is covered");
	return faults;
})()`

func TestEveryScreenFitsEveryWindowTextSizeAndLanguage(t *testing.T) {
	t.Parallel()
	eachScreen(t, func(t *testing.T, name string, page *Page) {
		for _, size := range windows {
			page.Resize(size[0], size[1])
			if faults := Eval[[]string](page, layoutFaults); len(faults) > 0 {
				t.Errorf("at %v: %q", size, faults)
			}
		}
		page.Resize(360, 640)
		for _, pixels := range []int64{32, 24, 19, 16} {
			setTextSize(page, pixels)
			same(t, fmt.Sprint("out of reach with ", pixels, " px text"), Eval[string](page, outOfReach), "")
		}
		page.Resize(320, 568)
		expectEveryLanguage(t, name, page)
	})
}

// 400% zoom on a 1280 by 1024 screen, where WCAG allows scrolling one way only.
func TestZoomedPageScrollsOnlyDownwards(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"two-players", "war", "setup"} {
		page := NewPage(t, ReducedMotion, Viewport(320, 256))
		screenNamed(name).show(page)
		same(t, name+": width", Eval[int](page, "document.documentElement.scrollWidth - document.documentElement.clientWidth"), 0)
		page.Close()
	}
}

// outOfReach lists the controls that no scrolling brings into view, or whose text is cut off.
const outOfReach = `[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, select, input, summary")].filter((e) => {
	if (!e.checkVisibility({ visibilityProperty: true })) return false;
	e.scrollIntoView({ block: "center", behavior: "instant" });
	const box = e.getBoundingClientRect();
	return box.left < -1 || box.right > innerWidth + 1 || e.matches("button") && e.scrollWidth > e.clientWidth + 1 ||
		!e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}).map((e) => e.id).join()`

func setTextSize(p *Page, pixels int64) {
	Call(p, cdppage.SetFontSizes, cdppage.SetFontSizesParams{FontSizes: &cdppage.FontSizes{Standard: pixels}})
}
