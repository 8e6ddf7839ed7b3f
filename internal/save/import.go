package save

import (
	"cmp"
	"maps"
	"slices"

	"cardtable/internal/replay"
)

// Import merges a backup file into what is here, and returns the number of
// games that were new or further on. With an error it has changed nothing.
func (s *Store) Import(file []byte) (added int, err error) {
	b, err := decodeBackup(file)
	if err != nil {
		return 0, err
	}
	m := merge{
		store: s, known: map[identity]replay.Result{}, notices: map[Notice]bool{},
		local: map[Slot]Judged{}, slots: map[Slot]Judged{},
	}
	if err := m.plan(b); err != nil {
		return 0, err
	}
	// New keys go first: if the storage fills, removing them cannot fail.
	changes := slices.Concat(m.pages(), asides(b.SetAside), m.tables(), m.settings(b.Settings))
	if err := s.disk.commit(changes); err != nil {
		return 0, err
	}
	if len(m.rows) > 0 {
		s.tidy(gamePages)
		s.tidy(dailyPages)
	}
	s.disk.notices = append(s.disk.notices, slices.Sorted(maps.Keys(m.notices))...)
	return len(m.rows) + m.resumed, nil
}

// A merge works out what an import has to write.
type merge struct {
	store   *Store
	here    []*row                     // the history so far
	known   map[identity]replay.Result // of here and rows
	rows    []*row                     // to add to the history
	local   map[Slot]Judged            // the slots as they will be
	slots   map[Slot]Judged            // those of them to write
	resumed int                        // how many of those are in progress
	notices map[Notice]bool
}

func (m *merge) plan(b backup) error {
	inProgress, err := judgeAll("inProgress", b.InProgress)
	if err != nil {
		return err
	}
	history, err := judgeAll("history", b.History)
	if err != nil {
		return err
	}
	var retired []row
	for i, line := range b.Retired {
		rows, err := parseRetiredLine(line)
		if err != nil {
			return Error{Problem: BadRetired, Number: i + 1}
		}
		retired = append(retired, rows...)
	}

	m.here = m.store.history(historyPrefix)
	for _, r := range m.here {
		m.known[r.identity] = r.result
	}
	for _, e := range m.store.slots("") {
		m.local[e.Slot()] = e
	}
	for _, e := range history {
		if m.add(e.row()) && e.Result != replay.Unfinished {
			m.finish(e)
		}
	}
	for i := range retired {
		m.add(&retired[i])
	}
	for _, e := range inProgress {
		m.resume(e)
	}
	return nil
}

// add adds a game if it is new, or finishes one that was abandoned here.
func (m *merge) add(r *row) bool {
	if result, known := m.known[r.identity]; known && (result != replay.Unfinished || r.result == replay.Unfinished) {
		return false
	}
	m.known[r.identity] = r.result
	m.rows = append(m.rows, r)
	return true
}

// finish deals with a newly finished game, if its slot here is being played.
func (m *merge) finish(e Judged) {
	switch local := m.local[e.Slot()]; {
	case local.Result != replay.Unfinished: // it is not
	case e.continues(local.Entry):
		m.take(e)
	case e.Daily && local.inProgress():
		m.notices[DailyOutranked] = true
	}
}

// resume finds a place for one of the backup's games in progress.
func (m *merge) resume(e Judged) {
	local := m.local[e.Slot()]
	_, ended := m.known[identify(e.ID, e.Started)]
	switch {
	case e.Result != replay.Unfinished:
		m.add(e.row())
	case local.continues(e.Entry): // nothing new
	case e.continues(local.Entry):
		m.take(e)
	case e.ID == local.ID:
		m.notices[GameDiverged] = true
	case ended: // it is in the history
	case local.ID == "":
		m.take(e)
	case !e.inProgress(): // only a deal
	case local.inProgress(), local.Daily && len(local.Moves) > 0:
		m.add(e.row())
		m.notices[GameDisplaced] = true
	default:
		m.take(e)
	}
}

func (m *merge) take(e Judged) {
	m.local[e.Slot()], m.slots[e.Slot()] = e, e
	if e.inProgress() {
		m.resumed++
	}
}

// pages retires straight away the games that are past the limit, so that the
// import needs no more room than its result does.
func (m *merge) pages() []change {
	m.rows = distinct(m.rows)
	replayable := slices.DeleteFunc(distinct(slices.Concat(m.here, m.rows)), func(r *row) bool {
		return r.retired() || r.daily
	})
	tooOld := map[*row]bool{}
	for _, r := range replayable[:max(len(replayable)-HistoryLimit, 0)] {
		tooOld[r] = true
	}
	var games, dailies, retired []*row
	for _, r := range m.rows {
		switch {
		case r.daily:
			dailies = append(dailies, r)
		case r.retired() || tooOld[r]:
			retired = append(retired, r)
		default:
			games = append(games, r)
		}
	}
	return slices.Concat(gamePages.pages(games), dailyPages.pages(dailies), retiredPages.pages(retired))
}

func asides(list []aside) []change {
	var changes []change
	for _, a := range list {
		changes = append(changes, asideChange(a.Key, a.Value))
	}
	return changes
}

func (m *merge) tables() []change {
	var changes []change
	for _, slot := range slices.Sorted(maps.Keys(m.slots)) {
		changes = append(changes, change{key: slot.key(), value: slotValue(m.slots[slot])})
	}
	return changes
}

// settings takes the backup's, unless the player has made choices here.
func (m *merge) settings(theirs Settings) []change {
	ours := m.store.Settings()
	theirs.Table = cmp.Or(ours.Table, theirs.Table)
	if ours != (Settings{Table: ours.Table}) || theirs == ours {
		return nil
	}
	return []change{{key: settingsKey, value: theirs.value()}}
}
