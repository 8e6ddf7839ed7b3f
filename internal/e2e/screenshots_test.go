//go:build screenshots

package e2e

import (
	"fmt"
	"testing"
)

// TestScreenshotsOfEveryScreen is for looking the whole design over. The
// upright phone and the desktop get the dark table, the rest the light one.
func TestScreenshotsOfEveryScreen(t *testing.T) {
	for _, s := range screens {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			page := NewPage(t, ReducedMotion)
			s.show(page)
			for _, size := range windows {
				theme := "light"
				if size[0] == 390 || size[0] == 1440 {
					theme = "dark"
				}
				page.Run(fmt.Sprintf("document.documentElement.dataset.theme = %q", theme))
				page.Resize(size[0], size[1])
				page.Screenshot(fmt.Sprintf("build/screens/%dx%d/%s.png", size[0], size[1], s.name))
			}
		})
	}
}
