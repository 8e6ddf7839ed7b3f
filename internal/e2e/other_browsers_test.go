//go:build audit

package e2e

import (
	"fmt"
	"testing"
	"time"

	"cardtable/internal/site"
)

func TestAuditFirefox(t *testing.T) { playBothGames(otherBrowser{t, "firefox", startFirefox(t)}) }

func TestAuditWebKit(t *testing.T) { playBothGames(otherBrowser{t, "webkit", startWebKit(t)}) }

// playBothGames starts each game by clicking, reloads with the host gone, and
// plays the resumed game to its end. It leaves pictures in build/browsers.
func playBothGames(b otherBrowser) {
	host := Serve(b.t, ShippedSite(b.t))
	b.t.Log(b.eval("navigator.userAgent"))
	for _, game := range []struct{ name, link, button, move string }{
		{"hilo", "?from=audit#seed=s11&points=1", "#higher", "higher"},
		{"war", "#game=war&ranks=7&seed=x1", "#flip", "flip"},
	} {
		// The two links differ before the fragment, so each is a full load.
		b.send(navigate, params{"url": host.Folder + site.PageFile + game.link}, nil)
		b.waitReady()
		for move := 1; move <= 3; move++ {
			b.clickUntil(game.button, fmt.Sprintf(`table.dataset.moves >= %d`, move))
		}
		b.photographFlip(game.button, game.name+"-flip")
		b.waitFor(`table.dataset.moves >= 4`)
		b.waitFor(`[...table.querySelectorAll("img[src]")].every((img) => img.complete && img.naturalWidth > 0)`)
		b.waitFor(stillness)
		b.screenshot(game.name)

		const position = `[table.dataset.moves, ...[...document.querySelectorAll("[name=pCardImg], #warCard1, #warCard2")].map(({ alt }) => alt)]`
		b.eval(fmt.Sprintf("play(%q)", game.move)) // Leaves nothing half played.
		before := b.eval(position)
		b.waitFor("navigator.serviceWorker.controller")
		b.expectNoErrors()
		host.Stop()
		b.reload()
		if after := b.eval(position); after != before {
			b.t.Errorf("%s resumed at %s, want %s", game.name, after, before)
		}

		const won = `document.querySelector("#winOverlay")?.getBoundingClientRect().height > 0`
		b.waitFor(fmt.Sprintf(`Array.from({ length: 20 }, () => play(%q)) && %s`, game.move, won))
		b.waitFor(stillness)
		b.screenshot(game.name + "-end")
		b.expectNoErrors()
	}
}

// An otherBrowser is Firefox or WebKit. A call that goes wrong ends the test.
type otherBrowser struct {
	t      *testing.T
	name   string
	driver driver
}

func (b otherBrowser) send(c command, p params, value any) {
	b.t.Helper()
	check(b.t, b.driver(c, p, value))
}

// eval returns an expression's value as text.
func (b otherBrowser) eval(expression string) string {
	b.t.Helper()
	text, err := b.tryEval(expression)
	check(b.t, err)
	return text
}

func (b otherBrowser) tryEval(expression string) (text string, err error) {
	script := `const table = document.querySelector("#table"); return String(` + expression + ")"
	err = b.driver(executeScript, params{"script": script, "args": []any{}}, &text)
	return text, err
}

func (b otherBrowser) waitFor(condition string) {
	b.t.Helper()
	b.repeatUntil(condition, func() { time.Sleep(pollInterval) })
}

func (b otherBrowser) repeatUntil(condition string, step func()) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; step() {
		holds, err := b.tryEval("Boolean(" + condition + ")") // It fails while a page loads.
		if holds == "true" {
			return
		}
		if time.Now().After(deadline) {
			b.screenshot("failure")
			b.t.Fatalf("gave up waiting for %s (last error: %v)", condition, err)
		}
	}
}

// reload is done by script, since Firefox's own command bypasses the service worker.
func (b otherBrowser) reload() {
	b.t.Helper()
	b.eval(`[document.documentElement.removeAttribute("data-ready"), setTimeout(() => location.reload())]`)
	b.waitReady()
}

// waitReady waits for the engine, then starts to collect the page's errors,
// since WebDriver gives no access to the console.
func (b otherBrowser) waitReady() {
	b.t.Helper()
	b.waitFor(`document.querySelector("html[data-ready]")`)
	b.eval(`["error", "unhandledrejection", "securitypolicyviolation"].map((type) => addEventListener(type, (event) => {
		document.documentElement.dataset.error = type + " " + (event.message ?? event.reason ?? event.blockedURI);
	}, true))`)
}

func (b otherBrowser) expectNoErrors() {
	b.t.Helper()
	if logged := b.eval(`document.documentElement.dataset.error ?? ""`); logged != "" {
		b.t.Errorf("the page had an error: %s", logged)
	}
}

// clickUntil clicks with the mouse, and again if the table was still settling.
func (b otherBrowser) clickUntil(selector, condition string) {
	b.t.Helper()
	b.repeatUntil(condition, func() {
		var x, y int
		middle := b.eval(`((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))(` +
			element(selector) + ".getBoundingClientRect())")
		_, err := fmt.Sscanf(middle, "%d,%d", &x, &y)
		check(b.t, err)
		b.send(performActions, params{"actions": []params{{"type": "pointer", "id": "mouse", "actions": []params{
			{"type": "pointerMove", "x": x, "y": y},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
			{"type": "pause", "duration": 400},
		}}}}, nil)
	})
}

// photographFlip makes a move, and holds its animations part way for a picture.
func (b otherBrowser) photographFlip(button, name string) {
	b.t.Helper()
	b.waitFor(element(button) + `.click() ?? document.getAnimations().filter((animation) => {
		animation.pause();
		animation.currentTime = 120;
		return animation.animationName;
	}).length`)
	b.screenshot(name)
	b.eval(`document.getAnimations().map((animation) => animation.play())`)
}

func (b otherBrowser) screenshot(name string) {
	b.t.Helper()
	var png []byte
	b.send(takeScreenshot, params{"full": false}, &png)
	check(b.t, site.Files{b.name + "-" + name + ".png": png}.Write(Checkout(b.t).Scratch("browsers")))
}
