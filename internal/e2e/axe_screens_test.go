//go:build audit

package e2e

import (
	"fmt"
	"testing"
)

// Axe cannot judge contrast against a gradient, so each theme is audited on
// flat felt of its lightest shade, where its text has least.
func TestAuditEveryScreenInBothThemes(t *testing.T) {
	eachScreen(t, func(_ *testing.T, _ string, page *Page) {
		page.Run(`document.styleSheets[0].insertRule("body::before { display: none }")`)
		for _, theme := range []string{"light", "dark"} {
			page.Run(fmt.Sprintf(`document.documentElement.dataset.theme = %q; document.documentElement.style.backgroundColor = "var(--felt-lit)"`, theme))
			page.ExpectAccessible()
		}
	})
}

func TestAuditForcedColours(t *testing.T) {
	for _, name := range []string{"two-players", "bank", "war", "menu"} {
		page := NewPage(t, ReducedMotion, Viewport(390, 844), Dark, Media("forced-colors", "active"))
		screenNamed(name).show(page)
		page.ExpectAccessible()
		page.Screenshot("build/screens/forced-colours/" + name + ".png")
		page.Close()
	}
}
