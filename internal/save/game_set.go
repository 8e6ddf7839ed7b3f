package save

import (
	"cmp"
	"slices"
)

// A gameSet is past games, each once. Adding the same records in any order, or
// twice, gives the same set. That is what lets any two histories be merged.
//
// It groups the records by the deal that they began as. A group has more than one
// only if copies of a game went different ways, such as on two devices.
type gameSet map[identity][]Entry

func newGameSet(games []Entry) gameSet {
	set := make(gameSet, len(games))
	for _, g := range games {
		set.add(g)
	}
	return set
}

// has reports whether the set has a record that makes g needless.
func (s gameSet) has(g Entry) bool {
	return slices.ContainsFunc(s[g.identity()], func(known Entry) bool { return known.covers(g) })
}

// add puts a record in, in place of those that it makes needless.
func (s gameSet) add(g Entry) {
	if !s.has(g) {
		id := g.identity()
		s[id] = append(slices.DeleteFunc(s[id], g.covers), g)
	}
}

// furthest is the record that goes furthest on from a game, or has the same moves. It prefers a finished one.
func (s gameSet) furthest(g Entry) (best Entry, found bool) {
	for _, known := range s[g.identity()] {
		goesOn := known.Retired != "" || known.Continues(g.Script)
		if goesOn && !best.Over() && (known.Over() || len(known.Moves) >= len(best.Moves)) {
			best = known
			found = true
		}
	}
	return best, found
}

// inOrder lists the games, oldest first.
func (s gameSet) inOrder() []Entry {
	sorted := make([]*Entry, 0, len(s)) // An Entry is large, so pointers sort much faster.
	for _, group := range s {
		for i := range group {
			sorted = append(sorted, &group[i])
		}
	}
	slices.SortFunc(sorted, func(a, b *Entry) int {
		if a.Order != b.Order {
			return cmp.Compare(a.Order, b.Order)
		}
		return cmp.Or(cmp.Compare(a.identity().tag, b.identity().tag), cmp.Compare(a.Line(), b.Line()))
	})
	games := make([]Entry, len(sorted))
	for i, g := range sorted {
		games[i] = *g
	}
	return games
}

// covers reports whether g makes another record of the same identity needless.
// A finished game is covered only by the very same moves, so a recorded result is final.
func (g Entry) covers(other Entry) bool {
	switch {
	case g.Retired != "" || other.Retired != "":
		return cmp.Or(cmp.Compare(g.detail(), other.detail()), cmp.Compare(g.Retired, other.Retired)) >= 0
	case g.Deal() != other.Deal() || g.Moves != other.Moves:
		return !other.Over() && g.Continues(other.Script)
	case g.Ended != other.Ended:
		return g.Ended < other.Ended
	}
	return g == other || g.Line() < other.Line() // Either would do, as long as every device picks the same.
}

// detail ranks a retired game against its other records: finished, then replayable, then with figures.
func (g Entry) detail() (rank int) {
	for _, better := range [...]bool{g.Over(), g.Retired == "", g.Moves != ""} {
		rank *= 2
		if better {
			rank++
		}
	}
	return rank
}
