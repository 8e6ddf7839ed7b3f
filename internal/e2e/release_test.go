package e2e

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"cardtable/internal/site"
)

// releaseWithOldWorker has the worker, the hand-over script and the cache names of release 3f6b6af, which players
// still run. The files in testdata are that release's own, so they are never to be edited.
func releaseWithOldWorker(t *testing.T) site.Files {
	t.Helper()
	skipIfShort(t)
	old := site.Files{}
	for _, name := range []string{"web/sw.js", "web/loader/offline.js", "web/loader/engine-cache.js"} {
		source, err := os.ReadFile(filepath.Join("testdata", "3f6b6af", name))
		check(t, err)
		old[name] = source
	}
	files, err := buildElsewhere(old)
	check(t, err)
	return files
}

// withPage is a site with another page in place of its own.
func withPage(files site.Files, page []byte) site.Files {
	changed := maps.Clone(files)
	changed[site.PageFile] = page
	changed["index.html"] = page
	return changed
}

// withBanner is a site as a free host serves it.
func withBanner(files site.Files) site.Files {
	page := files[site.PageFile]
	page = bytes.Replace(page, []byte("<head>"), []byte("<head><script>window.counted = true</script>"), 1)
	page = bytes.Replace(page, []byte("<body>"), []byte(`<body><div id="banner">Hosted for free</div>`), 1)
	return withPage(files, append(page, "<script>window.advertised = true</script></body></html>"...))
}

// The page's policy blocks the scripts that a host adds.
var blockedScripts = AllowErrors("Content Security Policy")

func TestNewReleaseReplacesAnOldWorkerOnAHostThatAddsABanner(t *testing.T) {
	t.Parallel()
	old, next := releaseWithOldWorker(t), nextRelease(t)
	root := &webRoot{files: old}
	host := Serve(t, root)
	page := Open(t, "", At(host.Folder), WithWorker, patientHandover, blockedScripts)
	waitOffline(page)

	whole := next[site.PageFile]
	cutOff, _, _ := bytes.Cut(whole, []byte("<progress"))
	for fault, broken := range map[string][]byte{
		"the old page":             old[site.PageFile],
		"a page cut off":           cutOff,
		"a page's script modified": bytes.Replace(whole, []byte("<script>"), []byte("<script>;"), 1),
	} {
		root.upload(withBanner(withPage(next, broken)))
		same(t, "a release with "+fault, checkForRelease(page), "redundant")
	}
	root.upload(withBanner(next))
	state := checkForRelease(page)
	if state != "installed" {
		t.Fatalf("the new release was %s, want it installed", state)
	}

	host.Stop()
	page.Reload()
	expectRelease(page, "next")
	playAMove(page)
	same(t, "the host's banner", page.Text("#banner"), "Hosted for free")
}
