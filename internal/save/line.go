package save

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
)

// A game is stored as one line of these fields, with tabs between. JSON would
// be several times slower to read, and the records read every game.
const (
	idField = iota
	startedField
	endedField
	orderField
	elapsedField
	resultField
	dateField
	marksField
	rulesField
	opponentField
	seedField
	movesField
	rivalField
	scoreField
	name1Field
	name2Field
	fieldCount
)

// flagMarks are in the order of Entry.flags.
const flagMarks = "cds12"

func (g *Entry) flags() [len(flagMarks)]*bool {
	return [...]*bool{&g.Coached, &g.Daily, &g.Seen, &g.Turned[0], &g.Turned[1]}
}

var errDamaged = errors.New("damaged data")

// Line writes a game as text that ParseLine reads.
func (g Entry) Line() string {
	var marks []byte
	for i, flag := range g.flags() {
		if *flag {
			marks = append(marks, flagMarks[i])
		}
	}
	number := func(n int64) string { return strconv.FormatInt(n, 10) }
	return strings.Join([]string{
		idField: g.ID, startedField: number(g.Started), endedField: number(g.Ended), orderField: number(g.Order),
		elapsedField: number(g.Elapsed.Milliseconds()), resultField: number(int64(g.Result)),
		dateField: string(g.Date), marksField: string(marks),
		rulesField: rulesLink(g.Rules), opponentField: string(g.Opponent), seedField: string(g.Seed), movesField: g.MovesText(),
		rivalField: g.Rival, scoreField: number(int64(g.Score)),
		name1Field: strconv.Quote(g.Names[0]), name2Field: strconv.Quote(g.Names[1]),
	}, "\t")
}

// ParseLine reads a game, and takes its moves and result on trust.
func ParseLine(line string) (Entry, error) { return rulesCache{}.parseLine(line) }

func rulesLink(rules replay.Rules) string { return replay.Plain(rules).Fragment() }

// A rulesCache reads each rulesLink once, however many games have it.
type rulesCache map[string]replay.Rules

func (cache rulesCache) parseLine(line string) (g Entry, err error) {
	var fields [fieldCount]string // on the stack, since the garbage collector is most of the cost of reading
	for i := range fields {
		fields[i], line, _ = strings.Cut(line, "\t")
	}
	if line != "" || fields[fieldCount-1] == "" {
		return Entry{}, errDamaged
	}
	link := fields[rulesField]
	if cache[link] == nil {
		script, err := replay.ParseScript(link)
		if err != nil {
			return Entry{}, err
		}
		cache[link] = script.Rules
	}
	g.Script, err = replay.Script{Rules: cache[link], Seed: card.Seed(fields[seedField])}.WithMovesText(fields[movesField])
	number := func(field int) int64 {
		n, bad := strconv.ParseInt(fields[field], 10, 64)
		err = cmp.Or(err, bad)
		return n
	}
	g.ID, g.Date, g.Opponent = fields[idField], replay.Date(fields[dateField]), replay.Opponent(fields[opponentField])
	g.Started, g.Ended, g.Order = number(startedField), number(endedField), number(orderField)
	g.Elapsed, g.Result = time.Duration(number(elapsedField))*time.Millisecond, replay.Result(number(resultField))
	g.Rival, g.Score = fields[rivalField], int(number(scoreField))
	for seat := range g.Names {
		name, bad := strconv.Unquote(fields[name1Field+seat])
		g.Names[seat], err = name, cmp.Or(err, bad)
	}
	for i, flag := range g.flags() {
		*flag = strings.IndexByte(fields[marksField], flagMarks[i]) >= 0
	}
	if g.Elapsed < 0 || g.Result < replay.Unfinished || g.Result > replay.Drawn {
		err = errDamaged
	}
	return g, err
}
