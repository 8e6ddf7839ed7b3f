package art

// aceOfSpades is by custom the deck's showpiece: a large spade inlaid with a
// gold palmette, in a ring of rays, over scrollwork.
func aceOfSpades() string {
	const (
		rays    = "M0 88A88 88 0 0 1 0-88 88 88 0 0 1 0 88"
		scrolls = "M0 24C2 0 16-12 31-6s14 26 0 28c-10 1-14-11-6-14q5-1 5 4M0 4C0-16 6-26 16-26"
		leaves  = "M0-58Q11-42 0-26zM5-24Q8-40 19-37 19-26 5-24M17-10Q22-24 35-17 30-8 17-10"
		swash   = "M0 112C14 96 30 116 46 108s4-22-4-15q-3 5 3 7M0 112q8 12 22 8"
	)
	return group(moved(125, 175)+roundLine,
		ticks(oldGold, 14, 5.76, rays),
		pip(0, -4, 168, stroke(paper, 6)), // Clears the rays away from the spade.
		pip(0, -4, 168, fill(black)),
		line(gold, 1.2, "M0-81C22-48 70-25 70 14 70 48 26 54 10 24L0 10-10 24C-26 54-70 48-70 14-70-25-22-48 0-81"),
		mirrored("m", line(gold, 2, scrolls), shape(gold, leaves),
			beads(gold, 2.4, 7, "M0-70C20-42 64-22 64 14 64 40 32 47 17 27")),
		repeated("v", "scale(1 -1)",
			mirrored("s", line(black, 1.8, swash)),
			shape(oldGold, "M0 118l5 9-5 12-5-12z"),
		),
	)
}
