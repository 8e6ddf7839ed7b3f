//go:build audit

package e2e

import (
	"slices"
	"strings"
	"testing"
)

func TestAuditFindsAPlantedFault(t *testing.T) {
	t.Parallel()
	page := Open(t, "")
	page.Run(`document.querySelector("img[name=pCardImg]").removeAttribute("alt")`)
	found := page.axeViolations()
	if !slices.ContainsFunc(found, func(violation string) bool { return strings.HasPrefix(violation, "image-alt") }) {
		t.Errorf("axe-core missed a card without alt text; it found %q", found)
	}
}

func TestAuditLoadingScreens(t *testing.T) {
	t.Parallel()
	for _, fragment := range []string{"", "#game=war"} {
		page, _ := openBeforeEngine(t, fragment)
		page.ExpectAccessible()
	}
}

func TestAuditFailureNotice(t *testing.T) {
	t.Parallel()
	files := Site(t)
	for name := range files {
		if isEngine(name) {
			delete(files, name)
		}
	}
	page := NewPage(t, At(Serve(t, files).Folder), AllowErrors("404"))
	page.Visit(page.Folder)
	page.WaitVisible("#notice button")
	page.ExpectAccessible()
}
