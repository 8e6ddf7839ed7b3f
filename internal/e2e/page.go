package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"cardtable/internal/site"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds each step. It is long because it only matters when a test
// is failing or the machine is very busy.
const patience = 60 * time.Second

// A Page is a browser tab.
type Page struct {
	// Folder is the address of the site, ending in a slash.
	Folder string

	t       testing.TB
	profile context.Context
	ctx     context.Context
	close   func()
	options []Option
	screen  emulation.SetDeviceMetricsOverrideParams
	media   []*emulation.MediaFeature
	allowed []string
	console console
}

// Open loads the game in a fresh profile and waits for the engine. The suffix
// is a fragment such as "#seed=x", a query, or "".
func Open(t testing.TB, suffix string, options ...Option) *Page {
	t.Helper()
	p := NewPage(t, options...)
	p.Open(suffix)
	return p
}

// NewPage returns a blank tab in a fresh profile.
func NewPage(t testing.TB, options ...Option) *Page {
	t.Helper()
	skipIfShort(t)
	root, err := browser()
	check(t, err)
	// The first tab owns the profile, so it stays blank and outlives the others.
	profile, closeProfile := chromedp.NewContext(root, chromedp.WithNewBrowserContext())
	t.Cleanup(closeProfile)
	check(t, chromedp.Do(profile))
	return newTab(profile, t, options)
}

// NewTab returns another blank tab that shares this one's storage and host.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return newTab(p.profile, p.t, append([]Option{At(p.Folder)}, p.options...))
}

func newTab(profile context.Context, t testing.TB, options []Option) *Page {
	t.Helper()
	p := &Page{t: t, profile: profile, options: options}
	p.screen = emulation.SetDeviceMetricsOverrideParams{Width: 1280, Height: 800, DeviceScaleFactor: 1}
	p.ctx, p.close = chromedp.NewContext(profile)
	check(t, chromedp.Listen(p.ctx, p.console.record))
	for _, option := range options {
		option(p)
	}
	if p.Folder == "" {
		p.Folder = Serve(t, Site(t)).Folder
	}
	t.Cleanup(p.Close)

	Call(p, emulation.SetDeviceMetricsOverride, p.screen)
	Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: p.screen.Mobile})
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: p.media})
	// Tests run side by side, and each tab must believe that it is in front.
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return p
}

// Close closes the tab, and fails the test if it logged errors. The end of
// the test does the same.
func (p *Page) Close() {
	p.console.report(p.t, p.allowed)
	p.close()
}

// Open loads the game afresh, even if only the fragment differs, and waits for
// the engine.
func (p *Page) Open(suffix string) {
	p.t.Helper()
	p.Visit(p.Folder + site.PageFile + suffix)
	p.WaitReady()
}

// Visit loads an address afresh, and waits only until its HTML is parsed.
func (p *Page) Visit(url string) {
	p.t.Helper()
	if Eval[string](p, "location.href") != "about:blank" {
		p.Do(chromedp.Navigate("about:blank"))
	}
	if result := Call(p, page.Navigate, page.NavigateParams{URL: url}); result.ErrorText != "" {
		p.t.Fatalf("opening %s: %s", url, result.ErrorText)
	}
	p.WaitFor(`location.href !== "about:blank" && document.readyState !== "loading"`)
}

// Reload reloads the page and waits for the engine.
func (p *Page) Reload() {
	p.t.Helper()
	p.Run("window.beforeReload = true")
	Call(p, page.Reload, page.ReloadParams{})
	p.WaitFor("!window.beforeReload")
	p.WaitReady()
}

// SetFragment edits the fragment of the open page, as in the address bar.
func (p *Page) SetFragment(fragment string) {
	p.t.Helper()
	p.Run(fmt.Sprintf(`new Promise((done) => {
		const old = location.href;
		location.hash = %q;
		if (location.href === old) done();
		addEventListener("hashchange", () => setTimeout(done), { once: true });
	})`, fragment))
}

// Resize changes the window's size.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	Viewport(width, height)(p)
	Call(p, emulation.SetDeviceMetricsOverride, p.screen)
}

// Screenshot saves what the window shows as a PNG. A relative path starts at
// the top of the checkout.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	if !filepath.IsAbs(path) {
		path = filepath.Join(Checkout(p.t).Root, path)
	}
	check(p.t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(p.t, os.WriteFile(path, p.capture(), 0o644))
}

// capture is the window as a PNG.
func (p *Page) capture() []byte {
	p.t.Helper()
	png, err := run(p, chromedp.CaptureScreenshot())
	check(p.t, err)
	return png
}

// Context is the tab's chromedp context, for what the harness does not cover.
func (p *Page) Context() context.Context { return p.ctx }

// Do runs chromedp actions in the tab.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	_, err := run(p, chromedp.Steps(actions...))
	check(p.t, err)
}

// Call sends a DevTools command to the tab.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := run(p, func(ctx context.Context, tab *chromedp.Target) (R, error) {
		return cdp.Call(ctx, tab, command, params)
	})
	if err != nil {
		p.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

func run[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}
