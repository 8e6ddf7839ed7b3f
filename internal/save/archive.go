package save

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// The keys of the database start with one of these, and so do the values of the last two.
const (
	gamePrefix    = "game:"
	dailyPrefix   = "daily:" // apart, so that the streak need not read every game
	retiredPrefix = "retired:"
	asidePrefix   = "aside:"
)

// An Archive is what the database holds.
type Archive struct {
	Games    []Entry // oldest first
	SetAside []Aside
}

// An Aside is a stored value that this release cannot read.
type Aside struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

func (a Aside) record() (key, line string) {
	line = asidePrefix + strconv.Quote(a.Key) + "\t" + strconv.Quote(a.Value)
	return asidePrefix + strconv.FormatUint(hash(line), 36), line
}

// record is a game's key and value. An abandoned game has a key of its own, so
// that no late write can put it in the place of the same game finished.
func (g Entry) record() (key, line string) {
	if g.Retired != "" {
		return retiredPrefix + g.Retired, retiredPrefix + g.group() + " " + g.Retired
	}
	key = gamePrefix
	if g.Daily {
		key = dailyPrefix
	}
	if key += g.ID + ":" + strconv.FormatInt(g.Started, 36); !g.Over() {
		key += ":abandoned"
	}
	return key, g.Line()
}

// add reads the value of a record. One that is damaged counts as set aside.
func (a *Archive) add(line string, rules rulesCache) {
	if retired, is := strings.CutPrefix(line, retiredPrefix); is {
		if games, err := ParseRetired(retired); err == nil {
			a.Games = append(a.Games, games...)
			return
		}
	} else if g, err := rules.parseLine(line); err == nil {
		a.Games = append(a.Games, g)
		return
	}
	quotedKey, quotedValue, _ := strings.Cut(strings.TrimPrefix(line, asidePrefix), "\t")
	key, keyErr := strconv.Unquote(quotedKey)
	value, valueErr := strconv.Unquote(quotedValue)
	if keyErr != nil || valueErr != nil {
		key, value = "database", line
	}
	if aside := (Aside{key, value}); line != "" && !slices.Contains(a.SetAside, aside) {
		a.SetAside = append(a.SetAside, aside)
	}
}

// inOrder sorts games, oldest first, and keeps the fullest record of each.
func inOrder(games []Entry) []Entry {
	games = newIndex(games).games
	from := make([]int, len(games)) // sorted in their stead, since an Entry is slow to move
	for i := range from {
		from[i] = i
	}
	slices.SortFunc(from, func(i, j int) int {
		if games[i].Order != games[j].Order {
			return cmp.Compare(games[i].Order, games[j].Order)
		}
		return cmp.Compare(games[i].identity().tag, games[j].identity().tag)
	})
	for start := range from { // each game moves once, round the cycles of the permutation
		first, to := games[start], start
		for from[to] != start {
			next := from[to]
			games[to], from[to] = games[next], to
			to = next
		}
		games[to], from[to] = first, to
	}
	return games
}

// An index finds the fullest record of each game in a list.
type index struct {
	games []Entry
	at    map[identity]int
}

func newIndex(games []Entry) *index {
	// It fills the list that it reads, which is safe because it never gets ahead.
	x := &index{games: games[:0], at: make(map[identity]int, len(games))}
	for _, g := range games {
		x.add(g)
	}
	return x
}

// add reports whether a game is new, or says more than the record of it so far.
func (x *index) add(g Entry) bool {
	id := g.identity()
	switch i, known := x.at[id]; {
	case !known:
		x.at[id], x.games = len(x.games), append(x.games, g)
	case g.worth() > x.games[i].worth():
		x.games[i] = g
	default:
		return false
	}
	return true
}

// find is the record of a game, or the zero Entry.
func (x *index) find(g Entry) Entry {
	if i, known := x.at[g.identity()]; known {
		return x.games[i]
	}
	return Entry{}
}

// worth ranks the records of one game: finished, then replayable, then with figures.
func (g Entry) worth() (rank int) {
	for _, better := range [...]bool{g.Over(), g.Retired == "", g.Moves != ""} {
		if rank *= 2; better {
			rank++
		}
	}
	return rank
}
