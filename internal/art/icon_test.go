package art

import (
	"bytes"
	"image"
	"image/png"
	"maps"
	"math"
	"testing"
)

func drawIcons(t *testing.T) map[string][]byte {
	t.Helper()
	icons, err := Icons()
	if err != nil {
		t.Fatal(err)
	}
	return icons
}

func TestIconsAreSmallAndTheSameEveryTime(t *testing.T) {
	icons := drawIcons(t)
	total := 0
	for _, file := range icons {
		total += len(file)
	}
	if len(icons) != 4 || len(icons["icon.svg"]) == 0 || total > 15_000 {
		t.Errorf("%d icons take %d bytes", len(icons), total)
	}
	if !maps.EqualFunc(icons, drawIcons(t), bytes.Equal) {
		t.Error("two drawings of the icons differ")
	}
}

func TestIconsSurviveAnyMask(t *testing.T) {
	icons := drawIcons(t)
	for name, side := range map[string]int{"icon-180.png": 180, "icon-192.png": 192, "icon-512.png": 512} {
		decoded, err := png.Decode(bytes.NewReader(icons[name]))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		icon, ok := decoded.(*image.Paletted)
		if !ok || icon.Bounds() != image.Rect(0, 0, side, side) {
			t.Fatalf("%s is a %T of %v", name, decoded, decoded.Bounds())
		}
		background, centre := parseColour(felt), float64(side)/2
		drawn, reach := 0, 0.0
		for i, colour := range icon.Pix {
			if icon.Palette[colour] != background {
				drawn++
				reach = max(reach, math.Hypot(float64(i%side)-centre, float64(i/side)-centre))
			}
		}
		if drawn < side*side/5 || reach > 0.4*float64(side) {
			t.Errorf("%s: the emblem covers %d pixels and reaches %.0f from the centre", name, drawn, reach)
		}
	}
}

func TestRasteriseRefusesCommandsItCannotRead(t *testing.T) {
	for _, outline := range []string{"M0 0h10", "M0 0L10", "M0 0C1 1 2 2"} {
		if _, err := rasterise([]layer{{outline: outline, colour: red, scale: 1}}, felt, 8); err == nil {
			t.Errorf("%q was accepted", outline)
		}
	}
}
