package save

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

const (
	displacedNotice = "A game in progress in the backup clashed with one here. The one here goes on; the other is in the records as abandoned."
	divergedNotice  = "The backup has one of your games in progress with different moves. The one here goes on."
	outrankedNotice = "A daily deal in progress here is finished in the backup, and that attempt is the one that counts."
)

// Import merges a backup file into what is here, and returns the number of
// games that were new or further on. With an error it has changed nothing.
func (s *Store) Import(file []byte) (added int, err error) {
	b, err := decodeBackup(file)
	if err != nil {
		return 0, err
	}
	m := merge{
		store: s, known: map[identity]Result{}, notices: map[string]bool{},
		local: map[Slot]Entry{}, slots: map[Slot]Entry{},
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
	here    []*row              // the history so far
	known   map[identity]Result // of here and rows
	rows    []*row              // to add to the history
	local   map[Slot]Entry      // the slots as they will be
	slots   map[Slot]Entry      // those of them to write
	resumed int                 // how many of those are in progress
	notices map[string]bool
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
			return fmt.Errorf("line %d of retired is damaged", i+1)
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
		if m.add(e.row()) && e.Result != Abandoned {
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
	if result, known := m.known[r.identity]; known && (result != Abandoned || r.result == Abandoned) {
		return false
	}
	m.known[r.identity] = r.result
	m.rows = append(m.rows, r)
	return true
}

// finish deals with a newly finished game, if its slot here is being played.
func (m *merge) finish(e Entry) {
	switch local := m.local[e.Slot()]; {
	case local.Result != Abandoned: // it is not
	case e.continues(local.Game):
		m.take(e)
	case e.Daily && local.inProgress():
		m.notices[outrankedNotice] = true
	}
}

// resume finds a place for one of the backup's games in progress.
func (m *merge) resume(e Entry) {
	local := m.local[e.Slot()]
	_, ended := m.known[identify(e.ID, e.Started)]
	switch {
	case e.Result != Abandoned:
		m.add(e.row())
	case local.continues(e.Game): // nothing new
	case e.continues(local.Game):
		m.take(e)
	case e.ID == local.ID:
		m.notices[divergedNotice] = true
	case ended: // it is in the history
	case local.ID == "":
		m.take(e)
	case !e.inProgress(): // only a deal
	case local.inProgress(), local.Daily && local.Moves() > 0:
		m.add(e.row())
		m.notices[displacedNotice] = true
	default:
		m.take(e)
	}
}

func (m *merge) take(e Entry) {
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
