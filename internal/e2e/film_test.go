//go:build screenshots

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"slices"
	"testing"

	"cardtable/internal/site"
)

// The animation is made of stills, each with the page's animations set by hand to its moment.
func TestScreenshotsOfPlayForTheREADME(t *testing.T) {
	page := Open(t, bankLink, Viewport(720, 620), Light)
	var film film
	// Timers wait to be called, so that each phase lasts until it has been filmed.
	page.Run(`window.due = new Map();
		window.setTimeout = (run, ms) => (ms < 900 && due.set(run, run), run);
		window.clearTimeout = (id) => due.delete(id);
		window.now = performance.now(); performance.now = () => now`)
	film.add(page.still(), 90)
	for _, button := range []string{"higher", "lower", "higher", "lower", "bank"} {
		page.Run(button + ".click(); now += 1200")
		for done := false; !done; {
			phaseMs := 270
			done = Eval[bool](page, `table.matches(".paying")`)
			if done {
				phaseMs = 620
			}
			for at := 40; at < phaseMs; at += 50 {
				page.Run(fmt.Sprintf(`for (const a of document.getAnimations()) { a.pause(); a.currentTime = %d }`, at))
				film.add(page.still(), 5)
			}
			page.Run(`for (const a of document.getAnimations()) a.finish()`)
			page.Run(`{ const calls = [...due.keys()]; due.clear(); for (const call of calls) call() }`)
		}
		film.add(page.still(), 60)
	}
	var file bytes.Buffer
	check(t, gif.EncodeAll(&file, &film.GIF))
	check(t, site.Files{"docs/images/play.gif": file.Bytes()}.Write(Checkout(t).Root))
}

// A film is a GIF whose frames hold only what has changed, since the felt's grain hardly compresses.
type film struct {
	gif.GIF
	last image.Image
}

func (f *film) add(still image.Image, hundredths int) {
	bounds := still.Bounds()
	changes, counts := image.NewRGBA(bounds), map[color.RGBA]int{}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if f.last == nil || f.last.At(x, y) != still.At(x, y) {
				changes.Set(x, y, still.At(x, y))
				c := changes.RGBAAt(x, y)
				counts[color.RGBA{c.R | 3, c.G | 3, c.B | 3, 255}]++
			}
		}
	}
	frame := image.NewPaletted(bounds, color.Palette{color.Transparent})
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] })
	for _, c := range commonest[:min(len(commonest), 255)] {
		frame.Palette = append(frame.Palette, c)
	}
	draw.Draw(frame, bounds, changes, image.Point{}, draw.Src)
	f.Image, f.Delay, f.last = append(f.Image, frame), append(f.Delay, hundredths), still
}
