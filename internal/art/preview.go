package art

import (
	"fmt"

	"cardtable/internal/card"
)

// The size of the picture that chat apps show beside a link.
const (
	PreviewWidth  = 1200
	PreviewHeight = 630
)

// Preview draws that picture: a fan of aces between two stacks of chips.
func Preview() ([]byte, error) {
	const lamp, gold, blue = "#18704a", "#eab637", "#2f63b8"
	layers := []layer{{ellipse(88, 62), lamp, point{}, 1, 0}}
	for i, suit := range []card.Suit{card.Clubs, card.Diamonds, card.Spades, card.Hearts} {
		layers = append(layers, fannedCard(suit, float64(i)-1.5)...)
	}
	layers = append(layers, chipStack(-72, blue, red, red, gold, gold, gold)...)
	layers = append(layers, chipStack(72, red, blue, blue, gold, gold, gold, red, red, red, red)...)
	picture, err := paint(layers, felt, PreviewWidth, PreviewHeight)
	if err != nil {
		return nil, err
	}
	return encodePNG(picture)
}

// fannedCard is a card with its pips, at a place in the fan counted from the middle.
func fannedCard(suit card.Suit, place float64) []layer {
	degrees := 11 * place
	ink := black
	if suit == card.Diamonds || suit == card.Hearts {
		ink = red
	}
	pip := suitLooks[suit].pip
	at := point{17 * place, -2}
	return []layer{
		{sheet, deepFelt, point{at.x - 0.6, at.y + 0.8}, 1.3, degrees},
		{sheet, paper, at, 1.28, degrees},
		{pip, ink, point{at.x - 17, at.y - 25}, 0.1, degrees},
		{pip, ink, at, 0.3, degrees},
	}
}

func chipStack(x float64, colours ...string) (layers []layer) {
	const thickness = 3
	for i, colour := range colours {
		at := point{x + float64(i%3-1)*0.4, 30 - thickness*float64(i)}
		face := point{at.x, at.y - thickness + 0.6}
		layers = append(layers,
			layer{ellipse(13, 5.4), deepFelt, at, 1, 0},
			layer{ellipse(13, 5), paper, point{at.x, at.y - 1}, 1, 0},
			layer{ellipse(13, 5), colour, face, 1, 0},
		)
		if i == len(colours)-1 {
			layers = append(layers, layer{ellipse(13, 5), paper, face, 0.68, 0}, layer{ellipse(13, 5), colour, face, 0.58, 0})
		}
	}
	return layers
}

func ellipse(rx, ry float64) string {
	const bulge = 0.5523 // makes a cubic curve follow a quarter circle
	x, y := rx*bulge, ry*bulge
	const outline = "M%g 0C%[1]g %[4]g %[3]g %[2]g 0 %[2]gC-%[3]g %[2]g-%[1]g %[4]g-%[1]g 0" +
		"C-%[1]g-%[4]g-%[3]g-%[2]g 0-%[2]gC%[3]g-%[2]g %[1]g-%[4]g %[1]g 0Z"
	return fmt.Sprintf(outline, rx, ry, x, y)
}
