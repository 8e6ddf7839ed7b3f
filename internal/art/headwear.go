package art

// headwear is a matching set of outlines for a king, a queen and a jack.
type headwear struct {
	// The crown and the tiara each have a gold frame, and pearls at the points given.
	crownFrame, crownPearls string
	tiaraFrame, tiaraPearls string
	capCrown, capPlume      string
}

var (
	pointedHeadwear = headwear{
		crownFrame:  "M-23-20-34-48l14 12 3-17 9 15L0-55 8-38l9-15 3 17 14-12L23-20",
		crownPearls: "M-34-48h0M-17-53h0M0-55h0M17-53h0M34-48h0",
		tiaraFrame:  "M-20-21-25-37l11 6 2-13 8 10L1-51 6-34l8-10 2 13 10-6L21-21",
		tiaraPearls: "M-25-37h0M-12-44h0M1-51h0M14-44h0M26-37h0",
		capCrown:    "M-26-20-31-43Q0-52 28-44L20-20",
		capPlume:    "M-17-22C-14-48-36-64-54-48q6 0 8 4-8 4-8 14 5-5 10-5-4 7-1 15 8-12 28-2",
	}
	archedHeadwear = headwear{
		crownFrame: "M-23-20C-44-44-20-56 0-48 20-56 44-44 23-20" +
			"L19-24C32-42 16-48 4-43L6-28 12-33 16-24H-16l4-9 6 5 2-15C-16-48-32-42-19-24",
		crownPearls: "M0-53h0M-13-52h0M13-52h0M-25-48h0M25-48h0M-32-38h0M32-38h0",
		tiaraFrame:  "M-21-21Q-30-36-16-37-15-48-6-43 1-55 8-43 17-48 17-37 31-36 22-21",
		tiaraPearls: "M-25-35h0M-14-46h0M1-52h0M16-46h0M26-35h0",
		capCrown:    "M-27-18C-44-24-34-42-8-45 14-47 40-38 34-27Q30-21 20-19",
		capPlume:    "M-17-22C-10-46-26-64-48-55q6 2 7 6-10 1-13 10 6-3 11-1-6 5-6 13 12-8 32 5",
	}
	facetedHeadwear = headwear{
		crownFrame: "M-23-20-26-34-33-41-29-50-20-43-21-35Q-12-25-3-36L-9-44 0-55 9-44 3-36" +
			"Q12-25 21-35L20-43 29-50 33-41 26-34 23-20",
		crownPearls: "M-29-50h0M0-44h0M29-50h0",
		tiaraFrame:  "M-20-21-27-39-12-33 1-52 14-33 28-39 21-21",
		tiaraPearls: "M-27-39h0M1-52h0M28-39h0M-12-36h0M14-36h0",
		capCrown:    "M-26-18C-32-52 20-56 20-26l14 4-14 5",
		capPlume:    "M-17-22C-8-40-14-58-36-58q4 3 4 6-14-2-21 8 7-2 11 0-8 4-9 14 14-8 34 8",
	}
	leafyHeadwear = headwear{
		crownFrame:  "M-23-20Q-36-34-31-49q12 4 12 14 7 8 13-2-9-8 6-18 15 10 6 18 6 10 13 2 0-10 12-14Q36-34 23-20",
		crownPearls: "M-31-49h0M0-55h0M31-49h0",
		tiaraFrame:  "M-20-21Q-28-30-24-41q12 3 14 13Q-11-42 1-50 13-42 11-28q2-10 14-13Q29-30 21-21",
		tiaraPearls: "M-24-41h0M1-50h0M25-41h0",
		capCrown:    "M-29-18Q-30-38-18-51C0-48 18-34 39-20",
		capPlume:    "M-17-22C-20-42-36-56-54-58q0 10 5 15l4 1-3 3q4 8 11 11h4l-2 3z",
	}
)

func (w headwear) crown(h house) string {
	return shape(h.lining, "M-22-20C-32-54 32-54 22-20") +
		shape(gold, w.crownFrame) +
		pearls(w.crownPearls) +
		shape(gold, "M-24-24q24-5 48 0l-1 10q-23-5-46 0z") +
		beads(h.robe, 4.6, 9, "M-18-20q18-3.5 37 0")
}

func (w headwear) tiara(h house) string {
	return shape(gold, w.tiaraFrame) +
		pearls(w.tiaraPearls) +
		shape(h.lining, "M1-41l3.5 6L1-29l-3.5-6z") +
		braid(h.robe, "M-18-21Q1-27 19-21")
}

func (w headwear) cap(h house) string {
	return shape(h.robe, w.capCrown) +
		shape(paper, w.capPlume) +
		line(oldGold, 0.8, "M-18-24Q-26-44-42-48") +
		braid(h.lining, "M-25-17 18-19") +
		circle(-17, -20, 5.5, fill(gold)) +
		circle(-17, -20, 2.5, fill(h.lining))
}

// pearls draws one on each zero-length stroke of the path.
func pearls(at string) string { return path(at, attr("stroke-width", "6")) + line(paper, 4.2, at) }
