//go:build bench

package e2e

import (
	"fmt"
	"testing"

	"cardtable/internal/site"

	"github.com/chromedp/cdproto/network"
)

func slow4G(page *Page) {
	Call(page, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{
			{Latency: 150, DownloadThroughput: 1_600_000 / 8, UploadThroughput: 750_000 / 8},
		},
	})
}

// timeReady resolves readyAt to the milliseconds from navigation to html[data-ready].
var timeReady = Before(`window.readyAt = new Promise((resolve) => {
	new MutationObserver(() => resolve(performance.now()))
		.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})`)

// timeFirstGuess presses Higher as soon as a card shows, and resolves turnedAt to
// the time of the first frame with the next card loaded and turning.
var timeFirstGuess = Before(`window.turnedAt = new Promise((resolve) => {
	const shows = (card) => card?.complete && card.naturalWidth && card.alt !== "Face-down card" &&
		card.checkVisibility({ visibilityProperty: true });
	requestAnimationFrame(function look() {
		const [first, second] = document.querySelectorAll("img[name=pCardImg]");
		if (shows(second)) return resolve(performance.now());
		if (shows(first)) document.getElementById("higher").click();
		requestAnimationFrame(look);
	});
})`)

// timeVisit loads the page and returns the value of one of the promises above.
func timeVisit(page *Page, promise string) float64 {
	page.Visit(page.Folder + site.PageFile)
	return Eval[float64](page, promise)
}

func measureBytes(t *testing.T, s subject) []string {
	cells := []string{megabytes(firstVisitBytes(t, s.host, s.settle)), notApplicable}
	if s.isGame {
		apache := startApache(t, ShippedSite(t), debianOverrides, "filter", "deflate", "headers")
		cells[1] = megabytes(firstVisitBytes(t, relay(t, apache), s.settle))
	}
	return cells
}

func measureFirstVisit(t *testing.T, s subject) []string {
	seconds := func(runs int, timer Option, promise string) string {
		return fmt.Sprintf("%.2f s", median(sample(runs, func() float64 {
			page := s.newPage(t, slow4G, timer)
			defer page.Close()
			return timeVisit(page, promise) / 1000
		})))
	}
	running := seconds(3, timeReady, "readyAt")
	switch {
	case s.isGame:
		return []string{seconds(7, timeFirstGuess, "turnedAt"), running}
	case s.playable:
		return []string{running, running} // It shows nothing until it runs.
	}
	return []string{notApplicable, running}
}

func measureReturnVisit(t *testing.T, s subject) []string {
	page := s.open(t, "", timeReady)
	page.Close() // Its profile stays.
	return []string{fmt.Sprintf("%.0f ms", median(sample(11, func() float64 {
		// A new tab, so that nothing compiled or decoded is still in its process.
		tab := page.NewTab()
		defer tab.Close()
		slow4G(tab)
		return timeVisit(tab, "readyAt")
	})))}
}
