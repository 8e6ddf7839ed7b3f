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
	const lines = (node) => node instanceof Text ? [node.data] : [
		[node.namespaceURI, node.localName, ...[...node.attributes].map(({ name, value }) => name + "=" + value).sort()].join(" "),
		...[...node.childNodes].flatMap(lines), "end",
	];
	return lines(root);
})`

func TestPrerenderMatchesWhatTheBrowserMounts(t *testing.T) {
	t.Parallel()
	page := NewPage(t, AllowErrors("Failed to load resource")) // it has no card images
	page.Visit(Serve(t, baseline(t, "mount")).Folder + site.PageFile)
	page.WaitVisible("#trees")
	mounted := Eval[[]string](page, outline+`(trees.cloneNode(true))`)
	parsed := Eval[[]string](page, outline+fmt.Sprintf(`(new DOMParser().parseFromString(%q, "text/html").body.firstChild)`, site.Prerender(trees.All())))
	if diff := cmp.Diff(mounted, parsed); diff != "" {
		t.Errorf("-mounted +prerendered:\n%s", diff)
	}
}
