package save

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"cardtable/internal/replay"
)

// A row is as much of a past game as the records need.
type row struct {
	identity
	group   group
	result  replay.Result
	coached bool
	daily   bool

	// A retired game loses the rest, except a time or length that is a best.
	elapsed time.Duration
	moves   int
	date    replay.Date
	line    string
}

func (r *row) retired() bool { return r.line == "" }

// An identity tells games apart and puts them in order. It is shorter than
// the ID and start time, since it is kept for ever.
type identity struct {
	started int64
	tag     uint64 // a hash of the ID
}

const (
	tagDigits = 8
	tagLimit  = 2_821_109_907_456 // 36 to the power of tagDigits
)

func identify(id string, started int64) identity { return identity{started, hash(id) % tagLimit} }

func hash(text string) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return sum.Sum64()
}

// A group is what one Record is about: the rules as a link, "|", the opponent.
type group string

func (g Entry) group() group {
	return group(replay.Script{Rules: g.Rules}.Fragment() + "|" + string(g.Opponent))
}

func (g group) parse() (replay.Rules, replay.Opponent, error) {
	link, opponent, _ := strings.Cut(string(g), "|")
	script, err := replay.ParseScript(link)
	parsed := Entry{Script: script, Opponent: replay.Opponent(opponent)}
	if err != nil || !isOpponent(parsed.Opponent) || parsed.group() != g {
		return nil, "", errDamaged
	}
	return parsed.Rules, parsed.Opponent, nil
}

func (e Judged) row() *row {
	return &row{
		identity: identify(e.ID, e.Started),
		group:    e.group(),
		result:   e.Result,
		coached:  e.Coached,
		daily:    e.Daily,
		elapsed:  e.Elapsed,
		moves:    len(e.Moves),
		date:     e.Date,
		line:     e.line(),
	}
}

// distinct puts rows in order, oldest first, and keeps one for each game. Two
// tabs or devices may both have recorded it, even with different endings, so
// which one stays does not depend on the order given.
func distinct(rows []*row) []*row {
	slices.SortFunc(rows, func(a, b *row) int {
		if a.started != b.started {
			return cmp.Compare(a.started, b.started)
		}
		if a.tag != b.tag {
			return cmp.Compare(a.tag, b.tag)
		}
		return cmp.Or(cmp.Compare(a.result, b.result), cmp.Compare(b.moves, a.moves), cmp.Compare(b.line, a.line))
	})
	return slices.CompactFunc(rows, func(a, b *row) bool { return a.identity == b.identity })
}

// bests are the fastest and the shortest win among some rows, or nil.
type bests struct{ fastest, shortest *row }

func (b *bests) add(r *row) {
	if r.result != replay.Won {
		return
	}
	// An equal win without the coach takes the place of one with it.
	beats := func(order int, best *row) bool { return order < 0 || order == 0 && best.coached && !r.coached }
	if r.elapsed > 0 && (b.fastest == nil || beats(cmp.Compare(r.elapsed, b.fastest.elapsed), b.fastest)) {
		b.fastest = r
	}
	if r.moves > 0 && (b.shortest == nil || beats(cmp.Compare(r.moves, b.shortest.moves), b.shortest)) {
		b.shortest = r
	}
}
