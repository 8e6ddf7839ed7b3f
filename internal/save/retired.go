package save

import (
	"cmp"
	"hash/fnv"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"cardtable/internal/replay"
)

// Version 1 cut each game past its 10,000th down to one word: a result mark,
// eight digits of a hash of its ID, and its start, all in base 36. Some wins add
// ":elapsed:moves". Such games still count, and backups carry them as they were.
const (
	retiredMarks = "uwldUWLD" // indexed by replay.Result; a capital if coached
	tagDigits    = 8
	tagLimit     = 2_821_109_907_456 // 36 to the power of tagDigits
)

// An identity is the same for a game and for its retired word.
type identity struct {
	started int64
	tag     uint64
}

func (g Entry) identity() identity {
	if g.Retired == "" {
		return identity{g.Started, hash(g.ID) % tagLimit}
	}
	tag, _ := strconv.ParseUint(g.Retired[1:1+tagDigits], 36, 64) // ParseRetired has checked it
	return identity{g.Started, tag}
}

func hash(text string) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return sum.Sum64()
}

// group is what starts a retired line.
func (g Entry) group() string { return rulesLink(g.Rules) + "|" + string(g.Opponent) }

// ParseRetired reads a line of retired games: "rules|opponent", then a word for
// each. They have no ID or seed, and their moves are "?" as often as is known.
func ParseRetired(line string) (games []Entry, err error) {
	group, words, _ := strings.Cut(line, " ")
	link, opponent, isGroup := strings.Cut(group, "|")
	script, err := replay.ParseScript(link)
	if err != nil || !isGroup || strings.ContainsAny(line, "\n\t") {
		return nil, errDamaged
	}
	for word := range strings.SplitSeq(words, " ") {
		head, figures, _ := strings.Cut(word, ":")
		if len(head) <= 1+tagDigits {
			return nil, errDamaged
		}
		elapsedText, movesText, _ := strings.Cut(cmp.Or(figures, "0:0"), ":")
		mark := strings.IndexByte(retiredMarks, head[0])
		_, tagErr := strconv.ParseUint(head[1:1+tagDigits], 36, 64)
		started, startedErr := strconv.ParseInt(head[1+tagDigits:], 36, 64)
		elapsed, elapsedErr := strconv.ParseUint(elapsedText, 10, 43) // as much as a Duration holds
		moves, movesErr := strconv.ParseUint(movesText, 10, 31)
		if mark < 0 || moves > replay.MaxMoves || cmp.Or(tagErr, startedErr, elapsedErr, movesErr) != nil {
			return nil, errDamaged
		}
		games = append(games, Entry{
			Script:  replay.Script{Rules: script.Rules, Opponent: replay.Opponent(opponent), Moves: unknownMoves()[:moves]},
			Started: started, Ended: started, Order: placeAfter(math.MinInt64, started), Elapsed: time.Duration(elapsed) * time.Millisecond,
			Outcome: replay.Outcome{Result: replay.Result(mark % 4)}, Coached: mark >= 4, Retired: word,
		})
	}
	return games, nil
}

var unknownMoves = sync.OnceValue(func() string { return strings.Repeat("?", replay.MaxMoves) })

// retiredLines writes a line for each group.
func retiredLines(games []Entry) (lines []string) {
	words := map[string][]string{}
	for _, g := range games {
		if g.Retired != "" {
			words[g.group()] = append(words[g.group()], g.Retired)
		}
	}
	for _, group := range slices.Sorted(maps.Keys(words)) {
		lines = append(lines, group+" "+strings.Join(words[group], " "))
	}
	return lines
}
