package art

import "cardtable/internal/card"

// A house is how one suit's king, queen and jack are turned out.
type house struct {
	robe, lining, backdrop, hair string
	// weave is the gold thread in a tile of the robes.
	weave    string
	headwear headwear
	beard    beard

	kingHolds, queenHolds, jackHolds prop
}

// Weaves, each for a tile of side weaveSize.
const (
	weaveSize   = 12
	scales      = "M0 0a6 6 0 0 0 12 0M0 12a6 6 0 0 0 6-6 6 6 0 0 0 6 6"
	harlequin   = "M0 6 6 0l6 6-6 6zM6 5v2M5 6h2"
	quatrefoils = "M6 0Q6 6 12 6 6 6 6 12 6 6 0 6 6 6 6 0"
	chevrons    = "M0 2l6 5 6-5M0 5l6 5 6-5"
)

// brocade is the colour of a robe: the house's own, with its weave.
const brocade = "url(#w)"

const (
	outlineInk = "#23203a"
	skin       = "#fbdcc0"
	shadow     = "#ecb999"
	blush      = "#f8c2ab"
	lips       = "#d0605a"
	steel      = "#dbe3ec"
	leaf       = "#3c8a55"

	blond    = "#efc565"
	auburn   = "#b9562b"
	chestnut = "#87512e"
	raven    = "#4a4666"
	ginger   = "#d9884a"
	tawny    = "#b08455"
	grizzled = "#c3c6d2"
	silver   = "#eceae6"
)

// court is the middle of a jack, queen or king: a framed figure both ways up,
// with a sash over the join. Within it, currentColor is the suit's ink.
//
// A figure is drawn with its origin between the eyes. The frame leaves it from
// -59 to 99 across and from -62 down, and the sash crosses below it at y = 86.
func court(val int, look suitLook) string {
	h := look.house
	const (
		// Half of the frame, notched around the index and cut along the sash.
		halfFrame = "M12 190V136q0-8 8-8H54q10 0 10-10V20q0-8 8-8H230q8 0 8 8V160"
		inFrame   = ` clip-path="url(#c)"`
	)
	var figure string
	switch val {
	case card.King:
		figure = king(h) + holding(h.kingHolds, h)
	case card.Queen:
		figure = queen(h) + holding(h.queenHolds, h)
	default:
		figure = jack(h) + holding(h.jackHolds, h)
	}
	return element("clipPath", attr("id", "c"), path(halfFrame)) +
		tiling("w", weaveSize, shape(h.robe, "M0 0h12v12H0"), path(h.weave, fill("none"), stroke(gold, 0.7))) +
		group(roundLine+attr("stroke", outlineInk)+attr("color", look.ink),
			bothWaysUp("h",
				group(inFrame,
					path("M0 0H250V200H0", fill(h.backdrop)),
					group(placed(129, 80, 1.1), halo(), figure),
				),
				line(oldGold, 1.6, halfFrame),
			),
			sash(h),
		)
}

// halo is a sunburst behind the head: each ray is a dash of one very thick ring.
func halo() string {
	const rays = ` stroke-dasharray="3.5 4.35" stroke-linecap="butt" opacity=".55"`
	return element("circle", ` r="70"`+stroke(paper, 130)+rays)
}

func sash(h house) string {
	return shape(gold, "M12 182 238 152v16L12 198z") +
		path("M12 190 238 160", stroke(h.lining, 9), attr("stroke-linecap", "butt")) +
		beads(cream, 4, 9.5, "M21.4 188.7 232 160.8") +
		circle(125, 175, 16, fill(gold)) +
		circle(125, 175, 12, fill(h.robe)) +
		path("M125 164l2 6 5-2-2 5 6 2-6 2 2 5-5-2-2 6-2-6-5 2 2-5-6-2 6-2-2-5 5 2", fill(cream), noStroke)
}

// braid is a gold band, edged in ink and set with jewels.
func braid(jewels, outline string) string {
	return path(outline, attr("stroke-width", "9")) + line(gold, 7, outline) + beads(jewels, 3.6, 6, outline)
}
