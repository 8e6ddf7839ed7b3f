package e2e

import (
	"fmt"
	"testing"

	"cardtable/internal/e2e/testdata/trees"
	"cardtable/internal/site"

	"github.com/google/go-cmp/cmp"
)

// outline lists a tree's nodes with their namespaces and sorted attributes.
const outline = `((root) => {
	root.normalize();
	const attributes = (node) => [...node.attributes].map(({ name, value }) => name + "=" + value).sort();
	const lines = (node) => node instanceof Text ? [node.data] : [
		[node.namespaceURI, node.localName, ...attributes(node)].join(" "),
		...[...node.childNodes].flatMap(lines), "end",
	];
	return lines(root);
})`

func TestPrerenderMatchesWhatTheBrowserMounts(t *testing.T) {
	// A build changes the language of the whole process for a moment, so this comes before any test runs beside it.
	prerendered := site.Prerender(trees.All())
	t.Parallel()
	page := NewPage(t, AllowErrors("Failed to load resource")) // it has no card images
	// With the engine's flags, it shares every compiled package with the build on stock go-app.
	page.Visit(Serve(t, baseline(t, "mount", "-gcflags=all=-l")).Folder + site.PageFile)
	page.WaitVisible("#trees")
	mounted := Eval[[]string](page, outline+`(trees.cloneNode(true))`)
	const parse = `(new DOMParser().parseFromString(%q, "text/html").body.firstChild)`
	parsed := Eval[[]string](page, outline+fmt.Sprintf(parse, prerendered))
	diff := cmp.Diff(mounted, parsed)
	if diff != "" {
		t.Errorf("-mounted +prerendered:\n%s", diff)
	}
}
