package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"cardtable/internal/site"
)

func isEngine(name string) bool { return strings.HasPrefix(name, "engine-") }

// override serves files, except that special handles the names that match.
func override(files http.Handler, match func(name string) bool, special http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if match(r.URL.Path) {
			special(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	})
}

// holdBack serves files, but keeps those that match waiting until release is called.
func holdBack(files http.Handler, match func(name string) bool) (handler http.Handler, release func()) {
	released := make(chan struct{})
	handler = override(files, match, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-released:
			files.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	return handler, sync.OnceFunc(func() { close(released) })
}

// A webRoot is a host's folder, whose contents can be replaced while it serves.
type webRoot struct {
	mu       sync.Mutex
	files    http.Handler
	requests []string
}

func (root *webRoot) upload(files http.Handler) {
	root.mu.Lock()
	defer root.mu.Unlock()
	root.files = files
}

func (root *webRoot) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	root.mu.Lock()
	files := root.files
	root.requests = append(root.requests, r.URL.Path)
	root.mu.Unlock()
	files.ServeHTTP(w, r)
}

// count is how many requests so far were for names that match.
func (root *webRoot) count(match func(name string) bool) (n int) {
	root.mu.Lock()
	defer root.mu.Unlock()
	for _, name := range root.requests {
		if match(name) {
			n++
		}
	}
	return n
}

// buildElsewhere builds a copy of the sources, with the given files laid over them.
func buildElsewhere(t *testing.T, changes site.Files) site.Files {
	t.Helper()
	original := Checkout(t)
	copied := site.Checkout{Root: t.TempDir(), GoRoot: original.GoRoot}
	for _, dir := range []string{"cmd", "internal", "web"} {
		check(t, os.CopyFS(filepath.Join(copied.Root, dir), os.DirFS(filepath.Join(original.Root, dir))))
	}
	for _, name := range []string{"go.mod", "go.sum", "proposal.md"} {
		data, err := os.ReadFile(filepath.Join(original.Root, name))
		check(t, err)
		check(t, site.Files{name: data}.Write(copied.Root))
	}
	check(t, changes.Write(copied.Root))
	files, err := copied.Build(site.Quick)
	check(t, err)
	return files
}

// waitOffline waits until the service worker has stored the site and serves the page.
func waitOffline(page *Page) {
	page.t.Helper()
	page.WaitFor("navigator.serviceWorker.controller")
}

// playAMove proves that the engine answers in whichever game is open, and that
// every image on the table has loaded.
func playAMove(page *Page) {
	page.t.Helper()
	page.Run(`window.movesBefore = document.querySelector("#table").dataset.moves; play("higher"); play("flip")`)
	page.WaitFor(`document.querySelector("#table").dataset.moves !== movesBefore`)
	page.WaitFor(`[...document.querySelectorAll("#table img[src]")].every((img) => img.complete && img.naturalWidth > 0)`)
}
