package art

import "cardtable/internal/card"

// The colours that every card shares.
const (
	paper   = "#fffdf7"
	cream   = "#f8ecd0"
	gold    = "#e8b440"
	oldGold = "#b3852c"
	black   = "#1b1b26"
	red     = "#c8142f"
	crimson = "#8c1428"
)

// A suitLook is everything that sets one suit's cards apart.
type suitLook struct {
	// pip is an outline about 100 units across, centred on the origin. The
	// icons' rasteriser reads only the commands M, L, C and Z.
	pip string
	ink string
	// fourColourInk is needed only by suits that change in the four-colour deck.
	fourColourInk string
	house         house
}

var suitLooks = [card.MaxSuits]suitLook{
	card.Clubs: {
		pip: "M0-52C20-52 31-30 16-12C33-22 50-10 50 8C50 33 16 41 4 16C5 33 9 44 19 52" +
			"L-19 52C-9 44-5 33-4 16C-16 41-50 33-50 8C-50-10-33-22-16-12C-31-30-20-52 0-52Z",
		ink: black, fourColourInk: "#12753a",
		house: house{
			robe: "#1f6b4c", lining: "#c22a36", backdrop: "#d5e6c8", hair: chestnut,
			weave: scales, headwear: leafyHeadwear, beard: beard{forkedBeard, tawny},
			kingHolds: mace, queenHolds: tulip, jackHolds: arrow,
		},
	},
	card.Diamonds: {
		pip: "M0-55C12-35 26-16 43 0C26 16 12 35 0 55C-12 35-26 16-43 0C-26-16-12-35 0-55Z",
		ink: red, fourColourInk: "#1259c3",
		house: house{
			robe: "#d9582b", lining: "#1f4f8f", backdrop: "#fae0b4", hair: auburn,
			weave: harlequin, headwear: facetedHeadwear, beard: beard{curledBeard, ginger},
			kingHolds: axe, queenHolds: lookingGlass, jackHolds: sword,
		},
	},
	card.Hearts: {
		pip: "M0-26C4-40 13-47 25-47C39-47 48-36 48-21C48 6 16 24 0 51" +
			"C-16 24-48 6-48-21C-48-36-39-47-25-47C-13-47-4-40 0-26Z",
		ink: red,
		house: house{
			robe: "#c01c35", lining: "#1d5f6b", backdrop: "#f9d6cd", hair: blond,
			weave: quatrefoils, headwear: archedHeadwear, beard: beard{curledBeard, silver},
			kingHolds: sceptre, queenHolds: rose, jackHolds: pennant,
		},
	},
	card.Spades: {
		pip: "M0-54C14-30 46-14 46 11C46 36 15 42 4 20C5 35 9 45 19 52" +
			"L-19 52C-9 45-5 35-4 20C-15 42-46 36-46 11C-46-14-14-30 0-54Z",
		ink: black,
		house: house{
			robe: "#24407f", lining: "#b81f35", backdrop: "#d0dcef", hair: raven,
			weave: chevrons, headwear: pointedHeadwear, beard: beard{pointedBeard, grizzled},
			kingHolds: sword, queenHolds: sceptre, jackHolds: axe,
		},
	},
	card.Moons: {
		pip: "M14-48C-19-54-46-30-46 0C-46 28-24 49 3 49C23 49 40 37 47 20C24 33-8 19-8-11C-8-27 1-41 14-48Z",
		ink: "#7a2bb0",
		house: house{
			robe: "#58308f", lining: "#1b7f8c", backdrop: "#dfd3f0", hair: raven,
			weave: scales, headwear: archedHeadwear, beard: beard{forkedBeard, silver},
			kingHolds: sceptre, queenHolds: lookingGlass, jackHolds: arrow,
		},
	},
	card.Stars: {
		pip: "M0-51L15-18L51-14L24 11L32 47L0 29L-32 47L-24 11L-51-14L-15-18Z",
		ink: "#b35a00",
		house: house{
			robe: "#146c7c", lining: "#c9601a", backdrop: "#fae9a8", hair: chestnut,
			weave: quatrefoils, headwear: leafyHeadwear, beard: beard{pointedBeard, ginger},
			kingHolds: sword, queenHolds: rose, jackHolds: pennant,
		},
	},
}

// pip draws the card's own pip, centred on x, y and about size across.
func pip(x, y, size float64, attrs string) string { return use("p", placed(x, y, size/100)+attrs) }
