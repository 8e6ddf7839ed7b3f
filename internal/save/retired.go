package save

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"cardtable/internal/replay"
)

// A game past the history's limit is retired: it keeps its identity and result
// as one short word. Running totals would be smaller still, but could not tell
// which games of a backup they already count.

// coachedResultMarks are resultMarks for a coached game.
const coachedResultMarks = "WLDU"

// retiredLines writes a line for each group: the group, then a word a game.
func retiredLines(rows []*row) []string {
	groups := map[group][]*row{}
	for _, r := range rows {
		groups[r.group] = append(groups[r.group], r)
	}
	var lines []string
	for _, g := range slices.Sorted(maps.Keys(groups)) {
		var best bests
		for _, r := range groups[g] {
			best.add(r)
		}
		words := []string{string(g)}
		for _, r := range groups[g] {
			words = append(words, r.word(r == best.fastest || r == best.shortest))
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return lines
}

func (r *row) word(isBest bool) string {
	marks := resultMarks
	if r.coached {
		marks = coachedResultMarks
	}
	tag := strconv.FormatUint(tagLimit+r.tag, 36)[1:] // padded with zeros
	word := string(marks[r.result]) + tag + strconv.FormatInt(r.started, 36)
	if isBest {
		word += ":" + strconv.FormatInt(r.elapsed.Milliseconds(), 10) + ":" + strconv.Itoa(r.moves)
	}
	return word
}

func parseRetiredLine(line string) ([]row, error) {
	g, words, _ := strings.Cut(line, " ")
	if _, _, err := group(g).parse(); err != nil {
		return nil, err
	}
	rows := make([]row, 0, strings.Count(words, " ")+1)
	for word := range strings.SplitSeq(words, " ") {
		r, err := parseWord(word)
		if err != nil {
			return nil, err
		}
		r.group = group(g)
		rows = append(rows, r)
	}
	return rows, nil
}

func parseWord(word string) (row, error) {
	word, best, isBest := strings.Cut(word, ":")
	if len(word) <= 1+tagDigits {
		return row{}, errDamaged
	}
	mark := strings.IndexByte(resultMarks+coachedResultMarks, word[0])
	tag, tagErr := strconv.ParseUint(word[1:1+tagDigits], 36, 64)
	started, startedErr := strconv.ParseInt(word[1+tagDigits:], 36, 64)
	if mark < 0 || tagErr != nil || startedErr != nil {
		return row{}, errDamaged
	}
	r := row{identity: identity{started, tag}, result: replay.Result(mark % len(resultMarks)), coached: mark >= len(resultMarks)}
	if isBest {
		elapsedText, movesText, _ := strings.Cut(best, ":")
		elapsed, elapsedOK := parseCount(elapsedText, maxElapsedMs)
		moves, movesOK := parseCount(movesText, replay.MaxMoves)
		if !elapsedOK || !movesOK {
			return row{}, errDamaged
		}
		r.elapsed, r.moves = time.Duration(elapsed)*time.Millisecond, int(moves)
	}
	return r, nil
}
