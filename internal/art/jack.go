package art

// jack is in profile, young and uncrowned, in a doublet with slashed sleeves.
func jack(h house) string { return jacksDoublet(h) + jacksHead(h) + h.headwear.cap(h) }

func jacksDoublet(h house) string {
	return mirrored("a",
		shape(h.lining, "M40 50C68 40 92 58 94 108H40"),
		shape(gold, "M55 55q13 14 11 42-12-16-11-42M66 54q20 16 19 46-8-26-19-46"),
		shape(brocade, "M0 36H14L46 48Q38 76 42 108H0"),
		braid(h.lining, "M47 50Q38 76 42 106"),
	) + braid(h.lining, "M0 52V80")
}

func jacksHead(h house) string {
	return shape(skin,
		"M-14-20H17q3 9 2 17c2 6 6 11 7 14q0 2.5-5.5 3.5l1.5 4.5-2 1.5 1 2.5-2 2c1 4 0 8-5 8L8 32l1 14H-16") +
		circle(8, 13, 5, fill(blush)+noStroke) +
		path("M6 1q4-3.5 9-2l-1 4Q10 3.5 6 1", fill(paper), attr("stroke-width", ".5")) +
		circle(12.3, 0.6, 1.6, fill(outlineInk)) +
		line(outlineInk, 1.5, "M5 1q5-4 10.5-2.5M4-5.5q7-4 13-1.5") +
		path("M21 18l-6 2 5.5 3.5", fill(lips), noStroke) +
		path("M20 20.5q-4 .5-6.5-1.5M20.5 12q-3-1-2.5-3") +
		path("M-3 22Q0 30 8 32l.5 8H-6", fill(shadow), noStroke) +
		shape(paper, "M-18 32Q-4 40 11 37l12 7q0 7-7 6-2 6-9 3-5 5-10 0-7 3-10-3-7 2-9-4-7-1-5-7z") +
		line(oldGold, 0.8, "M16 50 7 40M7 53 2 41M-3 53V41M-13 50l5-10M-22 46l9-8") +
		shape(h.hair, "M12-20C9-12 2-10-1-6-3 2 0 10-2 18S-10 34-20 33-36 22-29 15C-27 6-30-8-24-20") +
		path("M-7-10C-10 2-5 14-9 22s-16 6-14-1M-14-12c-3 12 1 22-2 30M-21-12c-2 10 1 18-2 26", attr("stroke-width", ".7"))
}
