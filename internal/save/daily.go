package save

// Counted picks the attempt that counts at each daily deal. An import can bring
// a second one: then the first that was finished counts, so that merging never
// breaks a streak. Of unfinished ones it picks the last, which can be resumed.
func Counted(games []Entry) map[Slot]Entry {
	counted := map[Slot]Entry{}
	for _, g := range games {
		if !g.Daily {
			continue
		}
		first := counted[g.Slot()]
		if !first.Over() || g.Over() && g.Order < first.Order {
			counted[g.Slot()] = g
		}
	}
	return counted
}
