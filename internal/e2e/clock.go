package e2e

import (
	"fmt"
	"time"
)

// How long the page guards against a stray tap.
const (
	// DoubleTapTime follows any tap, on the same spot.
	DoubleTapTime = 500 * time.Millisecond
	// NoticeTime follows a result, where the game's controls were.
	NoticeTime = 1200 * time.Millisecond
)

// SkipTime moves the page's clock on, so that a test need not sleep. No timer fires sooner for it.
func (p *Page) SkipTime(span time.Duration) {
	p.t.Helper()
	p.bendTime(fmt.Sprintf("time + %d", span.Milliseconds()))
}

// SlowTime all but stops the page's clock, so that two taps are close together however busy the machine is.
func (p *Page) SlowTime() {
	p.t.Helper()
	p.bendTime("start + (time - start) / 1000")
}

// bendTime passes the page's clock, and the times of its events, through a formula.
func (p *Page) bendTime(formula string) {
	p.t.Helper()
	p.Run(`{
		const now = performance.now.bind(performance);
		const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
		const start = now();
		const bend = (time) => ` + formula + `;
		Object.defineProperty(Event.prototype, "timeStamp", { get() { return bend(stamp.call(this)) } });
		performance.now = () => bend(now());
	}`)
}
