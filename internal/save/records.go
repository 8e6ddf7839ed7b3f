package save

import (
	"slices"
	"time"

	"cardtable/internal/replay"
)

// MaxRecent is the most games in Record.Recent.
const MaxRecent = 20

// A Record sums up the games with one set of rules and one opponent. An
// abandoned game counts as played, and ends a streak.
type Record struct {
	Rules                replay.Rules
	Opponent             replay.Opponent
	Played, Won, Coached int

	// The bests are of wins, and 0 if there is none.
	BestTime                            time.Duration
	FewestMoves                         int
	BestTimeCoached, FewestMovesCoached bool

	Streak, BestStreak int      // wins in a row
	Lengths            []int    // moves of the finished games within the limit, oldest first
	Recent             []Judged // newest first
}

// Records derives the records from the history, most recently played first.
func (s *Store) Records() []Record {
	var order []group
	groups := map[group][]*row{} // newest first
	for _, r := range slices.Backward(s.history(historyPrefix)) {
		rows := groups[r.group]
		if rows == nil {
			order = append(order, r.group)
		}
		groups[r.group] = append(rows, r)
	}
	var records []Record
	for _, g := range order {
		if rules, opponent, err := g.parse(); err == nil {
			record := Record{Rules: rules, Opponent: opponent, Recent: recent(groups[g])}
			record.count(groups[g])
			records = append(records, record)
		}
	}
	s.markPractice(records)
	return records
}

func (record *Record) count(newestFirst []*row) {
	var best bests
	for _, r := range slices.Backward(newestFirst) {
		best.add(r)
		record.Played++
		if r.coached {
			record.Coached++
		}
		if r.result == replay.Won {
			record.Won++
			record.Streak++
			record.BestStreak = max(record.BestStreak, record.Streak)
		} else {
			record.Streak = 0
		}
		if r.result != replay.Unfinished && !r.retired() {
			record.Lengths = append(record.Lengths, r.moves)
		}
	}
	if r := best.fastest; r != nil {
		record.BestTime, record.BestTimeCoached = r.elapsed, r.coached
	}
	if r := best.shortest; r != nil {
		record.FewestMoves, record.FewestMovesCoached = r.moves, r.coached
	}
}

func recent(newestFirst []*row) []Judged {
	var entries []Judged
	for _, r := range newestFirst[:min(len(newestFirst), MaxRecent)] {
		if e, err := parseLine(r.line); err == nil { // a retired game has no line
			entries = append(entries, e)
		}
	}
	return entries
}
