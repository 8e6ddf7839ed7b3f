package save

import "slices"

// HistoryLimit is how many of the latest games can be replayed, besides the
// daily deals. Older ones count in the totals, bests and streaks only.
const HistoryLimit = 10_000

// maxOpenPages is how many part-filled pages gather before they are merged.
const maxOpenPages = 16

// history returns the games on the pages under a prefix, oldest first.
func (s *Store) history(prefix series) []*row {
	var rows []*row
	tried := map[string]bool{}
	for again := true; again; {
		again = false
		for _, p := range s.disk.pages(prefix) {
			if tried[p.key] {
				continue
			}
			tried[p.key] = true
			page, found := s.disk.readPage(p)
			rows = append(rows, page...)
			// Another tab has moved those games to a page not yet listed.
			again = again || !found
		}
	}
	return distinct(rows)
}

// record adds a game to the history as a page of its own. It reads at most a
// few pages, however long the history is.
func (s *Store) record(e Judged) {
	for _, c := range e.series().pages([]*row{e.row()}) {
		s.disk.set(c.key, c.value)
	}
	s.tidy(e.series())
}

// tidy merges the part-filled pages of a series, and retires the games that
// are past the limit.
func (s *Store) tidy(kind series) {
	pages := s.disk.pages(kind)
	open := slices.DeleteFunc(slices.Clone(pages), func(p page) bool { return p.games == pageSize })
	if len(open) >= maxOpenPages {
		s.rewrite(open, kind)
		pages = s.disk.pages(kind)
	}
	if kind != gamePages {
		return
	}
	for i, newer := len(pages)-1, 0; i >= 0; i-- {
		if newer >= HistoryLimit {
			s.rewrite(pages[:i+1], retiredPages)
			return
		}
		newer += pages[i].games
	}
}

// rewrite moves the games of some pages to new pages of a series. It stops at
// the first fault, which loses nothing: the next tidy tries again.
func (s *Store) rewrite(old []page, kind series) {
	var rows []*row
	var spent []string
	for _, p := range old {
		if page, found := s.disk.readPage(p); found {
			rows = append(rows, page...)
			spent = append(spent, p.key)
		}
	}
	if !s.disk.flush() {
		return
	}
	for _, c := range kind.pages(distinct(rows)) {
		if s.disk.write(c.key, c.value) != nil {
			return
		}
		spent = slices.DeleteFunc(spent, func(key string) bool { return key == c.key })
	}
	for _, key := range spent {
		s.disk.set(key, "")
	}
}
