package save

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
)

// A game is stored as one line with these fields, separated by "|". What the
// records need comes first, so that they can skip the rest.
const (
	idField = iota
	startedField
	dateField
	elapsedField
	marksField
	movesField
	rulesField
	opponentField
	seedField
	guessesField
	name1Field
	name2Field
	fieldCount
)

const (
	resultMarks = "wldu" // indexed by replay.Result
	coachedMark = "c"
	dailyMark   = "D"
	flagMarks   = coachedMark + dailyMark + "12" // in the order of Entry.flags
)

var errDamaged = errors.New("damaged data")

var (
	escapeName   = strings.NewReplacer("%", "%25", "|", "%7C", "\n", "%0A")
	unescapeName = strings.NewReplacer("%25", "%", "%7C", "|", "%0A", "\n")
)

func (g *Entry) flags() [len(flagMarks)]*bool {
	return [...]*bool{&g.Coached, &g.Daily, &g.Turned[0], &g.Turned[1]}
}

func (e Judged) line() string {
	marks := []byte{resultMarks[e.Result]}
	for i, flag := range e.flags() {
		if *flag {
			marks = append(marks, flagMarks[i])
		}
	}
	return strings.Join([]string{
		idField:       e.ID,
		startedField:  strconv.FormatInt(e.Started, 10),
		dateField:     string(e.Date),
		elapsedField:  strconv.FormatInt(max(e.Elapsed.Milliseconds(), 0), 10),
		marksField:    string(marks),
		movesField:    strconv.Itoa(len(e.Moves)),
		rulesField:    replay.Script{Rules: e.Rules}.Fragment(),
		opponentField: string(e.Opponent),
		seedField:     string(e.Seed),
		guessesField:  packGuesses(e.Moves),
		name1Field:    escapeName.Replace(strings.ToValidUTF8(e.Names[0], "\uFFFD")),
		name2Field:    escapeName.Replace(strings.ToValidUTF8(e.Names[1], "\uFFFD")),
	}, "|")
}

// parseRow reads the fields of a line up to the opponent.
func parseRow(line string) (row, error) {
	var fields [seedField]string
	var rulesAt, next int
	for i := range fields {
		length := strings.IndexByte(line[next:], '|')
		if length < 0 {
			return row{}, errDamaged
		}
		if i == rulesField {
			rulesAt = next
		}
		fields[i] = line[next : next+length]
		next += length + 1
	}
	marks := fields[marksField]
	if marks == "" {
		return row{}, errDamaged
	}
	result := strings.IndexByte(resultMarks, marks[0])
	started, startedErr := strconv.ParseInt(fields[startedField], 10, 64)
	elapsed, elapsedOK := parseCount(fields[elapsedField], maxElapsedMs)
	moves, movesOK := parseCount(fields[movesField], replay.MaxMoves)
	if result < 0 || startedErr != nil || !elapsedOK || !movesOK {
		return row{}, errDamaged
	}
	return row{
		identity: identify(fields[idField], started),
		group:    group(line[rulesAt : next-1]),
		result:   replay.Result(result),
		coached:  strings.Contains(marks, coachedMark),
		daily:    strings.Contains(marks, dailyMark),
		date:     replay.Date(fields[dateField]),
		elapsed:  time.Duration(elapsed) * time.Millisecond,
		moves:    int(moves),
		line:     line,
	}, nil
}

// maxElapsedMs is the most that a time.Duration holds.
const maxElapsedMs = math.MaxInt64 / int64(time.Millisecond)

func parseCount(text string, most int64) (int64, bool) {
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil && 0 <= n && n <= most
}

// parseLine reads a whole line, and takes its moves and result on trust.
func parseLine(line string) (Judged, error) {
	r, err := parseRow(line)
	fields := strings.Split(line, "|")
	if err != nil || len(fields) != fieldCount {
		return Judged{}, errDamaged
	}
	g := Entry{
		ID:      fields[idField],
		Started: r.started,
		Date:    r.date,
		Elapsed: r.elapsed,
		Names:   [2]string{unescapeName.Replace(fields[name1Field]), unescapeName.Replace(fields[name2Field])},
	}
	if g.Rules, g.Opponent, err = r.group.parse(); err != nil {
		return Judged{}, err
	}
	g.Seed = card.Seed(fields[seedField])
	g.Moves = unpackGuesses(fields[guessesField], r.moves)
	for i, flag := range g.flags() {
		*flag = strings.IndexByte(fields[marksField], flagMarks[i]) > 0
	}
	return Judged{g, r.result}, nil
}

// checkLine reads a whole line and plays it. It accepts only the line that
// the game would be written as, so no field can be damaged unnoticed.
func checkLine(line string) (Judged, error) {
	e, err := parseLine(line)
	if err == nil {
		e, err = judge(e.Entry)
	}
	if err != nil || e.line() != line {
		return Judged{}, errDamaged
	}
	return e, nil
}
