package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"

	"cardtable/internal/games"
	"cardtable/internal/site"
)

// userFolder is where tests serve the site, so that an absolute URL would fail.
const userFolder = "/~player/" + site.Folder + "/"

var (
	findCheckout = sync.OnceValues(func() (site.Checkout, error) { return site.FindCheckout(games.All) })
	quickSite    = buildOnce(site.Quick)
	shippedSite  = buildOnce(site.Smallest)
)

func buildOnce(effort site.Effort) func() (site.Files, error) {
	return sync.OnceValues(func() (site.Files, error) {
		checkout, err := findCheckout()
		if err != nil {
			return nil, err
		}
		return checkout.Build(effort)
	})
}

// Checkout is the source tree under test.
func Checkout(t testing.TB) site.Checkout {
	t.Helper()
	checkout, err := findCheckout()
	check(t, err)
	return checkout
}

// Site is the site, built once for all tests. The caller may add and remove files.
func Site(t testing.TB) site.Files {
	t.Helper()
	skipIfShort(t)
	files, err := quickSite()
	check(t, err)
	return maps.Clone(files)
}

// ShippedSite is Site fully compressed, for tests that count bytes.
func ShippedSite(t testing.TB) site.Files {
	t.Helper()
	skipIfShort(t)
	files, err := shippedSite()
	check(t, err)
	return maps.Clone(files)
}

// A Host is a web server on loopback that lasts as long as its test.
type Host struct {
	*httptest.Server
	// Folder is the address of the site, ending in a slash.
	Folder string
}

// Serve starts a host with the site, usually a site.Files, in a user's folder.
func Serve(t testing.TB, files http.Handler) Host { return ServeAt(t, userFolder, files) }

// ServeAt starts a host with the site in the given folder.
func ServeAt(t testing.TB, folder string, files http.Handler) Host {
	server := httptest.NewServer(http.StripPrefix(folder, files))
	host := Host{Server: server, Folder: server.URL + (&url.URL{Path: folder}).EscapedPath()}
	t.Cleanup(host.Stop)
	return host
}

// Stop takes the host off the network.
func (h Host) Stop() {
	h.CloseClientConnections()
	h.Close()
}

func skipIfShort(t testing.TB) {
	if testing.Short() {
		t.Skip("-short leaves out the tests that need a browser")
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
