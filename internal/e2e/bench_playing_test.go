//go:build bench

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/performance"
)

// longGame is one that always guessing higher does not win in 10,000 moves.
const longGame = "#seed=bench&points=5"

// pressAndSettle clicks a point and waits until the table takes the next move.
// It waits inside the page, since polling would disturb what is measured.
func pressAndSettle(page *Page, button [2]float64) {
	page.Run(`window.settled = new Promise((resolve) => new MutationObserver((_, observer) => {
		observer.disconnect();
		resolve();
	}).observe(document.querySelector("#table"), { attributeFilter: ["data-moves"] })); null`)
	page.TapAt(button)
	page.Run("settled")
}

func measurePress(t *testing.T, s subject) []string {
	if !s.playable {
		return []string{notApplicable}
	}
	page := s.open(t, longGame, ReducedMotion)
	defer page.Close()
	page.Run(`window.delays = [];
		let pressedAt;
		addEventListener("click", (event) => { pressedAt = event.timeStamp }, true);
		new MutationObserver(() => {
			if (pressedAt) delays.push(performance.now() - pressedAt);
			pressedAt = 0;
		}).observe(document.querySelector("#playerArea"), { subtree: true, attributes: true, characterData: true })`)
	higher := page.Middle("#higher")
	for range 100 {
		pressAndSettle(page, higher)
	}
	delays := Eval[[]float64](page, "delays")
	return []string{fmt.Sprintf("%.1f ms, %.1f ms", median(delays), percentile(delays, 99))}
}

// watchAnimation notes what is animated, what shifts and how many ticks of 60 Hz each frame takes.
const watchAnimation = `window.seen = { properties: [], shift: 0, frames: [] };
	const notKeyframeProperties = ["offset", "computedOffset", "easing", "composite"];
	addEventListener("transitionrun", (event) => seen.properties.push(event.propertyName));
	addEventListener("animationstart", ({ target }) => seen.properties.push(
		...target.getAnimations({ subtree: true })
			.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))
			.filter((name) => !notKeyframeProperties.includes(name))));
	new PerformanceObserver((list) => { for (const { value } of list.getEntries()) seen.shift += value })
		.observe({ type: "layout-shift" });
	let last;
	requestAnimationFrame(function count(now) {
		if (last) seen.frames.push(Math.round((now - last) / (1000 / 60)));
		last = now;
		requestAnimationFrame(count);
	})`

func measureAnimation(t *testing.T, s subject) []string {
	if !s.isGame {
		return []string{notApplicable, notApplicable, notApplicable}
	}
	var properties []string
	var shift float64
	var dropped []string
	for _, scene := range []struct {
		link, before, button string
		presses              int
	}{
		{longGame, "", "#higher", 8},
		{"#game=bank&seed=bench", "", "#higher", 14},
		{"#game=war&seed=bench", "", "#flip", 14},
		{partyOfSix, "", "#higher", 10},
		{"#seed=" + hiloSeed, hiloMoves[:15], "#lower", 1},
	} {
		share := median(sample(3, func() float64 {
			page := s.open(t, scene.link)
			defer page.Close()
			page.playGuesses(scene.before)
			time.Sleep(2 * time.Second) // for the browser to finish storing the site
			button := page.Middle(scene.button)
			Call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
			page.Run(watchAnimation)
			for range scene.presses {
				pressAndSettle(page, button)
				page.Run(`Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(() => {})`)
			}
			properties = append(properties, Eval[[]string](page, "seen.properties")...)
			if scene.before == "" { // the result makes room for itself
				shift += Eval[float64](page, "seen.shift")
			}
			due, frames := 0, Eval[[]int](page, "seen.frames")
			for _, ticks := range frames {
				due += ticks
			}
			return 1 - float64(len(frames))/float64(due)
		}))
		dropped = append(dropped, fmt.Sprintf("%.0f%%", 100*share))
	}
	slices.Sort(properties)
	return []string{
		strings.Join(slices.Compact(properties), ", "),
		fmt.Sprintf("%.2g", shift),
		strings.Join(dropped, ", "),
	}
}

func measureMemory(t *testing.T, s subject) []string {
	if !s.playable {
		return []string{notApplicable}
	}
	page := s.open(t, longGame, ReducedMotion, WatchMemory)
	defer page.Close()
	after := func(moves int) float64 {
		for range moves / 100 {
			page.Run(`for (let i = 0; i < 100; i++) play("higher")`)
		}
		return page.Memory()
	}
	early, late := after(1000), after(9000)
	page.WaitVisible(`#table[data-moves="10000"]`)
	return []string{fmt.Sprintf("%.1f MB, %.1f MB (%.2f×)", early/1e6, late/1e6, late/early)}
}

func measureIdle(t *testing.T, s subject) []string {
	// The rest lets the browser finish optimising the engine and collecting its garbage.
	const rest, span = 12 * time.Second, 15 * time.Second
	first := s.open(t, longGame, Touch)
	first.Close()
	page := first.NewTab()
	defer page.Close()
	page.Open(longGame)
	if s.playable {
		pressAndSettle(page, page.Middle("#higher"))
	}
	Call(page, performance.Enable, performance.EnableParams{})
	cpuSeconds := func() float64 {
		for _, metric := range Call(page, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == "ProcessTime" {
				return metric.Value
			}
		}
		t.Fatal("the browser reports no ProcessTime")
		return 0
	}
	time.Sleep(rest)
	start := cpuSeconds()
	time.Sleep(span)
	return []string{fmt.Sprintf("%.1f%%", 100*(cpuSeconds()-start)/span.Seconds())}
}
