//go:build bench

package e2e

import (
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
)

// A subject is a site to measure.
type subject struct {
	host http.Handler
	// isGame tells Card Table from the two baselines.
	isGame bool
	// playable subjects have #higher and play(). The empty program has exited.
	playable bool
}

// notApplicable fills a cell for something that a subject does not have.
const notApplicable = "–"

// TestBench prints the table in docs/performance.md, which gives the method.
// It judges nothing, because timings depend on the machine.
func TestBench(t *testing.T) {
	subjects := []subject{
		{host: ShippedSite(t), isGame: true, playable: true},
		{host: baseline(t, "hello"), playable: true},
		{host: baseline(t, "empty")},
	}
	// Each measure fills one cell for each of its rows.
	measures := []struct {
		measure func(*testing.T, subject) []string
		rows    []string
	}{
		{measureBytes, []string{
			"First visit, all bytes, host that compresses only text | 1.8 MB",
			"The same from Apache with our `.htaccess` | 1.35 MB",
		}},
		{measureFirstVisit, []string{
			"Slow 4G, first visit: the first guess turns its card | 0.61 s",
			"Slow 4G, first visit: the engine runs | " + notApplicable,
		}},
		{measureReturnVisit, []string{"Slow 4G, return visit: the engine runs | 1.3× hello world"}},
		{measurePress, []string{"A press until the table has changed: median, 99th percentile | 5.9 ms, 50 ms"}},
		{measureAnimation, []string{
			"Animation, CPU slowed 4×: properties | transform, opacity",
			"Animation, CPU slowed 4×: layout shift | 0",
			"Animation, CPU slowed 4×: frames dropped in each game, in the order of their tabs, and the win | 10%",
		}},
		{measureMemory, []string{"Memory after 1,000 and 10,000 moves | 1.2×, 48 MB"}},
		{measureIdle, []string{"An idle table: share of one core | 1%"}},
	}

	table := []string{
		"| Measure | Limit | Card Table | go-app hello world | Empty Go program |",
		"|---|---|---|---|---|",
	}
	for _, m := range measures {
		name, _, _ := strings.Cut(m.rows[0], " | ")
		t.Run(name, func(t *testing.T) {
			rows := slices.Clone(m.rows)
			for _, s := range subjects {
				for i, cell := range m.measure(t, s) {
					rows[i] += " | " + cell
				}
			}
			for _, row := range rows {
				table = append(table, "| "+row+" |")
			}
		})
	}
	version := Call(NewPage(t), cdpbrowser.GetVersion, cdp.Empty{}).Product
	fmt.Printf("\n%s\n\nMeasured with %s and %s, on %s/%s with %d cores.\n\n",
		strings.Join(table, "\n"), version, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
}

// newPage returns a phone-sized tab in a fresh profile, pointed at the subject.
func (s subject) newPage(t *testing.T, options ...Option) *Page {
	t.Helper()
	return NewPage(t, append(options, Viewport(390, 844), At(Serve(t, s.host).Folder))...)
}

// settle waits until a first visit has nothing more to download.
func (s subject) settle(page *Page) {
	if s.isGame {
		waitOffline(page)
	}
}

// open makes a first visit and lets it settle.
func (s subject) open(t *testing.T, fragment string, options ...Option) *Page {
	t.Helper()
	page := s.newPage(t, options...)
	page.Open(fragment)
	s.settle(page)
	return page
}

// sample takes a measurement several times.
func sample(runs int, measure func() float64) []float64 {
	samples := make([]float64, runs)
	for i := range samples {
		samples[i] = measure()
	}
	return samples
}

// percentile is by nearest rank, so it is always one of the samples.
func percentile(samples []float64, percent int) float64 {
	return slices.Sorted(slices.Values(samples))[(len(samples)*percent+99)/100-1]
}

func median(samples []float64) float64 { return percentile(samples, 50) }

func megabytes[N int64 | float64](bytes N) string { return fmt.Sprintf("%.2f MB", float64(bytes)/1e6) }
