package art

// A beard is the right half of one, and its colour, which the king's hair shares.
type beard struct{ outline, colour string }

const (
	pointedBeard = "M20 3C19 13 15 17 10 18L0 21V57C12 51 26 36 20 3"
	forkedBeard  = "M20 3C19 13 15 17 10 18L0 21V46q4 8 12 11C14 46 27 38 20 3"
	curledBeard  = "M20 3C19 13 15 17 10 18L0 21V53q7 3 10-3 8 0 8-8 7-3 4-12 4-8-2-27"
)

// king faces the player, bearded, in a mantle with an ermine collar.
func king(h house) string { return kingsRobes(h) + kingsHead(h.beard) + h.headwear.crown(h) }

func kingsRobes(h house) string {
	return shape(h.lining, "M-30 30h60v80h-60") +
		line(gold, 1.6, "M-24 52 0 66l24-14M-24 60 0 74l24-14M-24 68 0 82l24-14") +
		mirrored("a",
			shape(brocade, "M22 30C44 36 72 40 86 58q12 18 13 50H22"),
			braid(h.lining, "M78 55Q58 74 58 104"),
			shape(paper, "M18 26Q44 30 60 41C54 62 40 72 37 104H17C17 80 27 56 18 26"),
			shape(outlineInk, "M34 39l-1.5 5 1.5-1 1.5 1zM47 43l-1.5 5 1.5-1 1.5 1z"+
				"M37 55l-1.5 5 1.5-1 1.5 1zM29 68l-1.5 5 1.5-1 1.5 1z"),
		)
}

func kingsHead(b beard) string {
	return mirrored("b",
		shape(b.colour, "M0-20H22C31-10 26 4 33 13c8 8 3 21-7 20H0"),
		path("M24-10c3 12 0 18 5 26s-2 14-5 9"),
	) +
		shape(skin, "M-20-20V28H20V-20") +
		path("M-19.5-16h39v5Q0-15-19.5-11M0-3q0 8 4 14l-4 2", fill(shadow), noStroke) +
		mirrored("d",
			circle(12.5, 10, 4.5, fill(blush)+noStroke),
			shape(b.colour, b.outline),
			path("M5 32q2 7 0 14M11 30q1 8-2 14M17 27q0 6-2 10", attr("stroke-width", ".7")),
			shape(b.colour, "M0 16c6-3 9 1 12 3s6 2 8-1C19 28 6 27 0 20"),
			shape(paper, "M5 1q5-5 10.5 0Q10 4 5 1"),
			circle(10, 0, 1.7, fill(outlineInk)),
			line(outlineInk, 1.5, "M5 .5q5-5 11 0"),
			shape(b.colour, "M3.5-6Q11-13 18-6 11-8 3.5-4z"),
			path("M2.5-2q0 7 2.5 12 0 3-2 2.5L0 14M7 5q4 1 8-1", attr("stroke-width", ".7")),
		) +
		path("M-4.5 25q4.5-3 9 0-4.5 5-9 0", fill(lips), noStroke)
}
