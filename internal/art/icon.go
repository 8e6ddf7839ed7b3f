package art

import (
	"fmt"

	"cardtable/internal/card"
)

const (
	felt     = "#14603f"
	deepFelt = "#0c452c"
	// iconSize is the side of the square in which the icon is designed.
	iconSize = 100
)

// A layer is one flat shape of the icon: an outline that is scaled, moved to
// a point, and then turned about the origin.
type layer struct {
	outline string
	colour  string
	at      point
	scale   float64
	degrees float64
}

// sheet is the outline of a card, about the origin.
const sheet = "M-14-26L14-26C17-26 19-24 19-21L19 21C19 24 17 26 14 26" +
	"L-14 26C-17 26-19 24-19 21L-19-21C-19-24-17-26-14-26Z"

// emblem is two fanned cards, about the origin. It lies within 40 units of
// there, the circle that no launcher's mask cuts into.
func emblem() []layer {
	return []layer{
		{sheet, cream, point{-10, -3}, 1, -14},
		{suitLooks[card.Hearts].pip, red, point{-17, -13}, 0.16, -14},
		{sheet, deepFelt, point{9, 0}, 1.05, 10},
		{sheet, paper, point{10, -0.5}, 1, 10},
		{suitLooks[card.Spades].pip, black, point{10, -0.5}, 0.29, 10},
	}
}

// Icons returns the site's icons by file name: the favicon, two that a
// launcher may mask to any shape, and the Apple touch icon.
func Icons() (map[string][]byte, error) {
	icons := map[string][]byte{"icon.svg": favicon()}
	for _, pixels := range []int{180, 192, 512} {
		name := fmt.Sprintf("icon-%d.png", pixels)
		image, err := rasterise(emblem(), felt, pixels)
		if err != nil {
			return nil, fmt.Errorf("drawing %s: %w", name, err)
		}
		icons[name] = image
	}
	return icons, nil
}

// favicon is never masked and is shown tiny, so its emblem is enlarged.
func favicon() []byte {
	var layers []string
	for _, l := range emblem() {
		how := fmt.Sprintf("rotate(%g)translate(%g %g)scale(%g)", l.degrees, l.at.x, l.at.y, l.scale)
		layers = append(layers, path(l.outline, fill(l.colour), transform(how)))
	}
	return document(iconSize, iconSize,
		`<rect width="100" height="100" rx="20" fill="`+felt+`"/>`,
		group(placed(iconSize/2, iconSize/2, 1.3), layers...),
	)
}
