package art

// A prop is something held upright along x = 0, gripped between y = 42 and 60.
type prop func(house) string

// holding draws a figure's raised hand, with the prop in it.
func holding(p prop, h house) string {
	return group(moved(73, -4),
		p(h),
		shape(skin, "M7 43c6 4 6 14 3 21H0l-1-5h-4q-4-2-1-4-4-2-1-4.5-3-2.5 1-4.5-2-4 3-4z"),
		path("M-6 46h9M-7 50.5H3M-6 55h8"),
		shape(h.lining, "M-4 66l19-3 6 24H-7z"),
		shape(paper, "M-5 62l19-3 3 7q-2 4-6 1-2 4-6 1-2 4-5 1-3 3-6 0z"),
	)
}

func staff(colour string) string { return shape(colour, "M-2.5-30h5V70h-5z") }

func sword(h house) string {
	return shape(steel, "M-6 34V-38L0-52 6-38V34") +
		path("M0-38V34") +
		shape(gold, "M-3 38V66H3V38q12 3 16-8Q0 35-19 30-15 41-3 38") +
		circle(0, 35, 3.5, fill(h.lining))
}

// sceptre is tipped with the card's own pip.
func sceptre(house) string {
	return staff(gold) +
		shape(gold, "M-7-14H7L3-6H-3zM0 6l6 7-6 7-6-7z") +
		circle(0, -32, 17, fill(gold)) +
		circle(0, -32, 13.5, fill(paper)) +
		pip(0, -32, 18, fill("currentColor")+noStroke)
}

func mace(h house) string {
	return staff(gold) +
		shape(gold, "M-2-36v-7h-5v-4h5v-5h4v5h5v4H2v7M-7-11H7L3-3H-3zM0 10l6 7-6 7-6-7z") +
		circle(0, -24, 14, fill(h.lining)) +
		shape(gold, "M-14-26q6 2 11.5 2v-14h5v14q6 0 11.5-2v5Q0-16-14-21z")
}

func axe(h house) string {
	return staff(chestnut) +
		shape(steel, "M0-54 5-38 0-30-5-38zM3-27q8-1 11-11C24-28 24-12 14-2 11-12 8-13 3-14M-3-26l-14 6 14 5") +
		shape(gold, "M-4-31h8v21h-8z") +
		shape(h.lining, "M0-10-6 5H6z")
}

func arrow(h house) string {
	return staff(gold) +
		shape(steel, "M0-54Q10-38 11-24L0-30-11-24Q-10-38 0-54V-30") +
		shape(h.lining, "M2.5 4 11 12V34L2.5 26zM-2.5 4-11 12V34l8.5-8z") +
		line(paper, 1.2, "M4 13l6 6M4 20l6 6M-4 13l-6 6M-4 20l-6 6")
}

// pennant bears the card's own pip.
func pennant(h house) string {
	return staff(chestnut) +
		shape(gold, "M0-55 5-45 0-36-5-45z") +
		shape(h.robe, "M-17-36H17V12L0 1-17 12z") +
		shape(gold, "M-20-38h40v4h-40z") +
		pip(0, -17, 22, fill(paper)+noStroke)
}

func lookingGlass(h house) string {
	return staff(gold) +
		shape(gold, "M0-46C22-38 22-6 6 3L0 14-6 3C-22-6-22-38 0-46") +
		shape(steel, "M0-40C16-33 16-8 0-2-16-8-16-33 0-40") +
		line(paper, 2, "M-6-20 4-30M-4-13 7-24") +
		circle(0, 5, 2, fill(h.lining))
}

func stem() string {
	return shape(leaf, "M-1.5-14h3V68h-3zM1 22Q2 4 18 3 18 20 1 22M-1 34Q-2 16-17 14-17 32-1 34")
}

func rose(house) string {
	const petals = "M-6-29C-12-43 12-43 6-29 18-39 25-16 10-18 23-10 4 4 0-11-4 4-23-10-10-18-25-16-18-39-6-29"
	return stem() + shape(red, petals) + circle(0, -21, 7.5, fill(paper)) + circle(0, -21, 3.5, fill(gold))
}

func tulip(h house) string {
	return stem() +
		shape(gold, "M0-44Q16-28 0-12-16-28 0-44") +
		shape(h.lining, "M0-8C18-8 12-26 16-38 4-36 0-24 0-8 0-24-4-36-16-38-12-26-18-8 0-8")
}
