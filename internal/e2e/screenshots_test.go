//go:build screenshots

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"maps"
	"slices"
	"testing"

	"cardtable/internal/site"

	"github.com/chromedp/chromedp"
)

func TestScreenshotsForTheDocs(t *testing.T) {
	for _, shot := range []struct {
		file, screen  string
		width, height int
		theme         Option
	}{
		{"web/screenshots/desktop", "hilo", 1120, 700, Dark},
		{"web/screenshots/phone", "bank", 390, 844, Light},
		{"docs/images/war-phone", "war", 390, 844, Dark},
		{"docs/images/review-phone", "bank-review", 390, 844, Light},
	} {
		page := NewPage(t, ReducedMotion, Viewport(shot.width, shot.height), shot.theme)
		screenNamed(shot.screen).show(page)
		page.Screenshot(shot.file + ".png")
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

// The animation is made of stills, each with the page's animations set by hand to its moment.
func TestScreenshotsOfPlayForTheREADME(t *testing.T) {
	page := Open(t, bankLink, Viewport(640, 460), Light)
	var film gif.GIF
	frame := func(hundredths int) {
		data, err := run(page, chromedp.CaptureScreenshot())
		check(t, err)
		still, err := png.Decode(bytes.NewReader(data))
		check(t, err)
		film.Image, film.Delay = append(film.Image, onPalette(still)), append(film.Delay, hundredths)
	}
	// Timers wait to be called, so that each phase lasts until it has been filmed.
	page.Run(`window.due = new Map(); window.setTimeout = (run, ms) => (ms < 900 && due.set(run, run), run); window.clearTimeout = (id) => due.delete(id)`)
	frame(90)
	for _, button := range []string{"higher", "lower", "higher", "lower", "bank"} {
		page.Run(button + ".click()")
		for done := false; !done; page.Run(`{ const calls = [...due.keys()]; due.clear(); for (const call of calls) call() }`) {
			done = Eval[bool](page, `table.matches(".paying")`)
			for at := 40; at < map[bool]int{true: 620, false: 270}[done]; at += 70 {
				page.Run(fmt.Sprintf(`for (const a of document.getAnimations()) { a.pause(); a.currentTime = %d }`, at))
				frame(7)
			}
			page.Run(`for (const a of document.getAnimations()) a.finish()`)
		}
		frame(60)
	}
	var file bytes.Buffer
	check(t, gif.EncodeAll(&file, &film))
	check(t, site.Files{"docs/images/play.gif": file.Bytes()}.Write(Checkout(t).Root))
}

// onPalette gives a still its 256 commonest colours.
func onPalette(still image.Image) *image.Paletted {
	counts, bounds := map[color.RGBA]int{}, still.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			r, g, b, _ := still.At(x, y).RGBA()
			counts[color.RGBA{uint8(r>>8) | 3, uint8(g>>8) | 3, uint8(b>>8) | 3, 255}]++
		}
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] })
	paletted := image.NewPaletted(bounds, nil)
	for _, c := range common[:min(len(common), 256)] {
		paletted.Palette = append(paletted.Palette, c)
	}
	draw.Draw(paletted, bounds, still, image.Point{}, draw.Src)
	return paletted
}
