package art

import "fmt"

const deepCrimson = "#680d1e"

// back is a rosette on an engraved ground. It looks the same either way up.
func back() []byte {
	const ground = "M0 8A8 8 0 0 0 8 0a8 8 0 0 0 8 8 8 8 0 0 0-8 8A8 8 0 0 0 0 8"
	return blankCard(
		tiling("w", 16, path(ground, fill(deepCrimson), stroke("#c4704f", 0.7)), circle(8, 8, 1.2, fill(gold))),
		group(moved(125, 175)+roundLine,
			panel(114, 164, 8, fill(crimson)),
			panel(109, 159, 5, stroke(cream, 1.4)),
			beads(gold, 3, 8.5, "M-102-153H102v306H-102z"),
			panel(96, 146, 0, fill("url(#w)")+stroke(cream, 1.4)),
			repeated("v", "scale(1 -1)", mirrored("m", cornerFan()), finial()),
			rosette(),
		),
	)
}

// panel is a rectangle centred on the origin.
func panel(halfWidth, halfHeight, radius int, attrs string) string {
	box := fmt.Sprintf(` x="%d" y="%d" width="%d" height="%d" rx="%d"`,
		-halfWidth, -halfHeight, 2*halfWidth, 2*halfHeight, radius)
	return element("rect", box+attrs)
}

func cornerFan() string {
	return path("M96 146H56A40 40 0 0 1 96 106z", fill(crimson), stroke(cream, 1.4)) +
		ticks(gold, 20, 3.9, "M72 146a24 24 0 0 1 24-24") +
		shape(cream, "M96 146H86a10 10 0 0 1 10-10")
}

// finial draws the rosette out to a point, to suit a tall card.
func finial() string {
	return path("M-58 40C-46 92-14 90 0 128 14 90 46 92 58 40", fill(crimson), stroke(cream, 1.4)) +
		shape(gold, "M0 110Q-10 92 0 78 10 92 0 110M-4 78Q-8 92-22 84-16 74-4 78M4 78Q8 92 22 84 16 74 4 78")
}

// rosette is a guilloche, as on a banknote: one ellipse, turned many times.
func rosette() string {
	loops := element("ellipse", ` rx="58" ry="24"`)
	for i, degrees := range []float64{11.25, 22.5, 45, 90} {
		loops = repeated(fmt.Sprint("r", i), fmt.Sprintf("rotate(%g)", degrees), loops)
	}
	const star = "M0-20 4-4 20 0 4 4 0 20-4 4-20 0-4-4z"
	return element("circle", ` r="71"`+fill(deepCrimson)+stroke(cream, 1.4)) +
		beads(gold, 3, 8.44, "M0-64.5a64.5 64.5 0 0 0 0 129 64.5 64.5 0 0 0 0-129") +
		group(stroke(cream, 0.7), loops) +
		path(star, fill(cream), transform("rotate(45)scale(.75)")) +
		shape(gold, star)
}
