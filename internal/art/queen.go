package art

// queen is in three-quarter view, with long hair and a standing lace collar.
func queen(h house) string { return queensGown(h) + queensHead(h) + h.headwear.tiara(h) }

func queensGown(h house) string {
	return mirrored("a",
		shape(paper, "M0 60V0H26L40-8q8 0 8 7 8 2 6 10 7 4 3 11 5 6-1 11 2 8-5 10z"),
		line(oldGold, 0.8, "M20 22 47 0M20 30 53 9M20 36 56 20M20 42 55 31"),
		shape(brocade, "M18 42C40 44 60 42 74 54q18 18 20 54H18"),
		shape(h.lining, "M20 41 50 45C52 66 36 80 32 108H0V60"),
		line(gold, 0.8, "M33 46C30 70 12 75 0 75M41 47C38 78 14 85 0 85"),
		beads(cream, 2.8, 5, "M0 80C13 80 34 74 37 46"),
		braid(h.robe, "M51 49C51 68 37 80 33 104"),
	)
}

func queensHead(h house) string {
	return shape(h.hair,
		"M0-30C-26-30-30-8-28 6S-38 24-36 38s10 14 6 28"+
			"C-16 60-14 46-14 46H14q4 12 16 17c-3-12 6-17 4-29S26 18 27 4 24-30 0-30") +
		path("M-23 12c0 10-9 16-7 27s7 11 6 18M-17 22c-1 8-8 12-5 22M21 18c2 8 9 13 7 22s-4 10-3 14",
			attr("stroke-width", ".7")) +
		shape(skin, "M-9 18C-8 32-10 39-21 44-18 58-8 64 0 65S18 58 21 44C11 40 9 34 9 24") +
		path("M-8 24Q-2 36 9 34V26", fill(shadow), noStroke) +
		braid(h.robe, "M-21 48C-14 70 14 70 21 48") +
		beads(oldGold, 3.2, 3.8, "M-11 39Q0 53 12 39") +
		circle(0.5, 50, 2.6, fill(h.lining)) +
		shape(skin, "M-17-12C-19 0-18 12-12 20-7 27 1 31 6 30S18 16 19 6 19-10 16-18L-5-24") +
		queensFeatures() +
		shape(h.hair, "M5-19C0-10-10-10-15-3c-3 5-2 11 0 18C-27 10-31-12-18-24H18C27-16 26 0 19 8 21-8 10-10 5-19") +
		path("M-3-18C-14-14-23-8-21 4M12-18q9 6 10 14", attr("stroke-width", ".7")) +
		circle(-16, 18, 2.6, fill(paper))
}

func queensFeatures() string {
	return circle(-7, 12, 4.6, fill(blush)+noStroke) +
		path("M-10 1q5-4 10 .6Q-5 5-10 1M9 1.6q4-4.5 8-.6-3 4-8 .6", fill(paper), attr("stroke-width", ".5")) +
		line(outlineInk, 4, "M-4 1h0M13.5 1h0") +
		line(outlineInk, 1.4, "M-12 0q1 1 2 .5 5-4 10 .6M9 1q4-4 8-.5l1-.5") +
		path("M-12-5q6-4.5 12-1.5M17-6q-6-3-9.5 1-1.5 7 2 16-2 3-5 2") +
		path("M-1 18.5q4-1.5 6.5-.5 2-1 5.5 0-5 9-12 .5", fill(red), noStroke) +
		path("M-1.5 18.2q7 3.5 13-.4", attr("stroke-width", ".6"))
}
