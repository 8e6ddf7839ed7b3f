//go:build screenshots

package e2e

import (
	"fmt"
	"testing"
)

func TestScreenshotsForTheDocs(t *testing.T) {
	for _, shot := range []struct {
		file, screen  string
		width, height int
		theme         Option
	}{
		{"hilo-desktop", "hilo", 1120, 700, Dark},
		{"hilo-phone", "coach", 390, 844, Light},
		{"war-phone", "war", 390, 844, Dark},
		{"review-phone", "review", 390, 844, Light},
	} {
		page := NewPage(t, ReducedMotion, Viewport(shot.width, shot.height), shot.theme)
		screenNamed(shot.screen).show(page)
		page.Screenshot("docs/images/" + shot.file + ".png")
		page.Close()
	}
}

// For looking the whole design over. The larger phone and the desktop get the
// dark table, and the rest the light one.
func TestScreenshotsOfEveryScreen(t *testing.T) {
	eachScreen(t, func(_ *testing.T, name string, page *Page) {
		for _, size := range windows {
			theme := "light"
			if size[0] == 390 || size[0] == 1440 {
				theme = "dark"
			}
			page.Run(fmt.Sprintf("document.documentElement.dataset.theme = %q", theme))
			page.Resize(size[0], size[1])
			page.Screenshot(fmt.Sprintf("build/screens/%dx%d/%s.png", size[0], size[1], name))
		}
	})
}
