package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"testing"

	"cardtable/internal/site"

	"github.com/chromedp/cdproto/emulation"
)

func waitForNotice(page *Page, words string) {
	page.t.Helper()
	page.WaitFor(fmt.Sprintf(`!notice.hidden && notice.querySelector("p").textContent.includes(%q)`, words))
}

func TestFailedLoadOffersARetryThatWorks(t *testing.T) {
	t.Parallel()
	files := Site(t)
	half := func(r *http.Request) []byte { return files[r.URL.Path][:len(files[r.URL.Path])/2] }
	for name, broken := range map[string]http.Handler{
		"no loader": override(files, func(name string) bool { return name == "project2.js" }, http.NotFound),
		"no engine": override(files, isEngine, http.NotFound),
		"dropped connection": override(files, isEngine, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(len(files[r.URL.Path])))
			_, _ = w.Write(half(r))
		}),
		"half-uploaded engine, cached": override(files, isEngine, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
			_, _ = w.Write(half(r))
		}),
		"a sign-in page for the engine": override(files, isEngine, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, "<!doctype html><title>Sign in</title>")
		}),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root := &webRoot{files: broken}
			expected := AllowErrors("Failed to load resource", "Refused to execute", "Error")
			page := NewPage(t, At(Serve(t, root).Folder), expected)
			page.Visit(page.Folder)
			waitForNotice(page, "did not finish loading")
			if page.Visible("#loading") {
				t.Error("the progress bar is still showing")
			}
			root.upload(files)
			page.Click("#notice button")
			page.WaitReady()
		})
	}
}

func TestBrowserWithoutWebAssemblyIsTold(t *testing.T) {
	t.Parallel()
	page := NewPage(t, Before("delete window.WebAssembly"))
	page.Visit(page.Folder)
	waitForNotice(page, "Lockdown Mode")
	if page.Visible("#notice button") {
		t.Error("offered a retry that cannot help")
	}
}

func TestBrowserWithoutJavaScriptIsTold(t *testing.T) {
	t.Parallel()
	page := NewPage(t)
	Call(page, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	page.Visit(page.Folder + site.PageFile)
	page.WaitVisible("noscript .notice")
	same(t, "the notice about a policy", page.Visible("#blocked"), false)
}

// openCrashed opens a game and makes its engine panic while a dialog is open.
func openCrashed(t *testing.T, options ...Option) *Page {
	t.Helper()
	page := Open(t, "#seed=grandma", append(options, AllowErrors("panic: ", "already exited"))...)
	// An exception from the DOM is a panic in Go.
	page.Run(`document.body.appendChild(document.createElement("dialog")).showModal();
		const setAttribute = Element.prototype.setAttribute;
		Element.prototype.setAttribute = () => {
			Element.prototype.setAttribute = setAttribute;
			throw new Error("broken on purpose");
		};
		setTimeout(() => play("higher"))`)
	waitForNotice(page, "stopped")
	return page
}

func expectStackTrace(t *testing.T, details string) {
	t.Helper()
	for _, want := range []string{`engine-\w+`, `panic: .*broken on purpose`, `main\.main\(`, `cmd/game/main\.go:\d+`} {
		if !regexp.MustCompile(want).MatchString(details) {
			t.Errorf("the details lack %s:\n%s", want, details)
		}
	}
}

func TestACrashsTraceCanBeCopiedByKeyboard(t *testing.T) {
	t.Parallel()
	page := openCrashed(t, Before(`navigator.clipboard.writeText = async (text) => { window.copied = text }`))
	page.Run(`notice.querySelector("button").focus()`)
	page.Press("\t\r")
	page.WaitFor(`notice.querySelector("[role=status]").textContent.startsWith("Copied")`)
	expectStackTrace(t, Eval[string](page, "copied"))
}

func TestACrashsTraceIsShownSelectedWithoutAClipboard(t *testing.T) {
	t.Parallel()
	page := openCrashed(t, Viewport(320, 568), Before("delete Navigator.prototype.clipboard"))
	page.Click("#copyDetails")
	page.WaitFor(`document.activeElement.id === "crashDetails"`)
	const selected = "crashDetails.value.slice(crashDetails.selectionStart, crashDetails.selectionEnd)"
	expectStackTrace(t, Eval[string](page, selected))
	same(t, "fits", Eval[bool](page, "notice.scrollWidth <= notice.clientWidth && notice.offsetWidth <= 320"), true)
}

func TestPanicShowsANoticeAboveAnyDialog(t *testing.T) {
	t.Parallel()
	page := openCrashed(t)
	page.Run("window.crashed = true")
	page.Click("#notice button")
	page.WaitFor("!window.crashed")
	page.WaitReady()
}

func TestAStalledDownloadIsReportedAndCanStillFinish(t *testing.T) {
	t.Parallel()
	impatient := Before(`const wait = setTimeout;
		window.setTimeout = (run, ms, ...rest) => wait(run, ms === 15_000 ? 300 : ms, ...rest)`)
	page, release := openBeforeEngine(t, "", impatient)
	waitForNotice(page, "stopped")
	same(t, "button", page.Text("#notice button"), "Try again")
	release()
	page.WaitReady()
	same(t, "notice", page.Visible("#notice"), false)
}
