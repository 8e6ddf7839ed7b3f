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
	key += g.ID + ":" + strconv.FormatInt(g.Started, 36)
	if !g.Over() {
		key += ":abandoned"
	}
	return key, g.Line()
}

// add reads the value of a record. One that is damaged counts as set aside.
func (a *Archive) add(line string, parser *Parser) {
	games, err := parseRecord(line, parser)
	if err == nil {
		a.Games = append(a.Games, games...)
		return
	}
	aside := parseAside(line)
	if line != "" && !slices.Contains(a.SetAside, aside) {
		a.SetAside = append(a.SetAside, aside)
	}
}

func parseRecord(line string, parser *Parser) ([]Entry, error) {
	if retired, ok := strings.CutPrefix(line, retiredPrefix); ok {
		return parser.Retired(retired)
	}
	g, err := parser.Line(line)
	return []Entry{g}, err
}

func parseAside(line string) Aside {
	quotedKey, quotedValue, _ := strings.Cut(strings.TrimPrefix(line, asidePrefix), "\t")
	key, keyErr := strconv.Unquote(quotedKey)
	value, valueErr := strconv.Unquote(quotedValue)
	if keyErr != nil || valueErr != nil {
		return Aside{"database", line}
	}
	return Aside{key, value}
}

// inOrder sorts games, oldest first, and keeps the fullest record of each.
func inOrder(games []Entry) []Entry {
	games = newIndex(games).games
	slices.SortFunc(games, func(a, b Entry) int {
		if a.Order != b.Order {
			return cmp.Compare(a.Order, b.Order)
		}
		return cmp.Compare(a.identity().tag, b.identity().tag)
	})
	return games
}

// An index finds the fullest record of each game in a list.
type index struct {
	games []Entry
	at    map[identity]int
}

func newIndex(games []Entry) *index {
	x := &index{games: make([]Entry, 0, len(games)), at: make(map[identity]int, len(games))}
	for _, g := range games {
		x.add(g)
	}
	return x
}

// add reports whether a game is new, or says more than the record of it so far.
func (x *index) add(g Entry) bool {
	id := g.identity()
	i, known := x.at[id]
	switch {
	case !known:
		x.at[id] = len(x.games)
		x.games = append(x.games, g)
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
		rank *= 2
		if better {
			rank++
		}
	}
	return rank
}
