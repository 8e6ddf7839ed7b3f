package e2e

import (
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"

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
func buildElsewhere(changes site.Files) (site.Files, error) {
	original, err := findCheckout()
	if err != nil {
		return nil, err
	}
	root, err := os.MkdirTemp("", "cardtable-copy-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root)
	for _, dir := range []string{"cmd", "internal", "web"} {
		if err := os.CopyFS(filepath.Join(root, dir), os.DirFS(filepath.Join(original.Root, dir))); err != nil {
			return nil, err
		}
	}
	loose := site.Files{}
	for _, name := range []string{"go.mod", "go.sum", "proposal.md"} {
		loose[name], err = os.ReadFile(filepath.Join(original.Root, name))
		if err != nil {
			return nil, err
		}
	}
	maps.Copy(loose, changes)
	if err := loose.Write(root); err != nil {
		return nil, err
	}
	return site.Checkout{Games: original.Games, Root: root, GoRoot: original.GoRoot}.Build(site.Quick)
}

// waitOffline waits until the service worker has stored the site and serves the page.
func waitOffline(page *Page) {
	page.t.Helper()
	if !page.worker && !measuring {
		page.t.Fatal("this page needs the WithWorker option")
	}
	page.WaitFor("navigator.serviceWorker.controller")
}

const imagesLoaded = `((images) => images.length > 0 && images.every((img) => img.complete && img.naturalWidth > 0))(
	[...document.querySelectorAll("#table img[src]")])`

// playAMove proves that the engine answers in whichever game is open, and that
// every image on the table has loaded.
func playAMove(page *Page) {
	page.t.Helper()
	page.Run(`window.movesBefore = document.querySelector("#table").dataset.moves; play("higher"); play("flip")`)
	page.WaitFor(`document.querySelector("#table").dataset.moves !== movesBefore`)
	page.WaitFor(imagesLoaded)
}
