package save

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// The history is a set of pages that never change. A page's key includes its
// checksum; pages are replaced by writing the new before removing the old; and
// readers drop duplicates. So two tabs need no lock: whatever the order of
// their steps, every game is always on some page, and counts once.

// A series is the key prefix of one kind of page.
type series string

const (
	historyPrefix        = keyPrefix + "history:"
	gamePages     series = historyPrefix + "games:"
	dailyPages    series = historyPrefix + "dailies:" // apart, for the streak; never retired
	retiredPages  series = historyPrefix + "retired:"
)

// pageSize is the most games on a page. One key a game would make the records
// slow to read.
const pageSize = 250

func (g Entry) series() series {
	if g.Daily {
		return dailyPages
	}
	return gamePages
}

// pages returns the writes that store rows, which are oldest first.
func (s series) pages(rows []*row) []change {
	var changes []change
	for page := range slices.Chunk(rows, pageSize) {
		var lines []string
		if s == retiredPages {
			lines = retiredLines(page)
		} else {
			for _, r := range page {
				lines = append(lines, r.line)
			}
		}
		value := header + strings.Join(lines, "\n")
		newest := strconv.FormatInt(page[len(page)-1].started, 10)
		key := string(s) + newest + ":" + strconv.Itoa(len(page)) + ":" + checksum(value)
		changes = append(changes, change{key: key, value: value})
	}
	return changes
}

// A page is what the key of one says about it.
type page struct {
	key    string
	series series
	newest int64 // when its last game started
	games  int
	sum    string
}

// pages lists the pages whose keys start with prefix, oldest first. A key of
// another shape is not this release's, and is left alone.
func (d *disk) pages(prefix series) []page {
	var pages []page
	for _, key := range d.keys(string(prefix)) {
		if p, ok := parsePageKey(key); ok {
			pages = append(pages, p)
		}
	}
	slices.SortFunc(pages, func(a, b page) int { return cmp.Or(cmp.Compare(a.newest, b.newest), cmp.Compare(a.key, b.key)) })
	return pages
}

func parsePageKey(key string) (page, bool) {
	for _, s := range [...]series{gamePages, dailyPages, retiredPages} {
		name, found := strings.CutPrefix(key, string(s))
		if parts := strings.Split(name, ":"); found && len(parts) == 3 {
			newest, err := strconv.ParseInt(parts[0], 10, 64)
			games, ok := parseCount(parts[1], pageSize)
			return page{key, s, newest, int(games), parts[2]}, err == nil && ok
		}
	}
	return page{}, false
}

// readPage returns a page's rows, and false if it is not there to be read.
// Only a page that fails its checksum needs its games replayed.
func (d *disk) readPage(p page) ([]*row, bool) {
	value := d.get(p.key)
	if value == "" {
		return nil, false
	}
	intact := checksum(value) == p.sum
	rows, whole := p.parse(value, intact)
	if intact && whole {
		return rows, true
	}
	d.setAside(p.key, value)
	replaced := true
	for _, c := range p.series.pages(rows) {
		d.set(c.key, c.value)
		replaced = replaced && c.key != p.key
	}
	if replaced {
		d.set(p.key, "")
	}
	return rows, true
}

// parse returns the rows that can be read, and whether that is all of them.
func (p page) parse(value string, trusted bool) (rows []*row, whole bool) {
	whole = true
	parsed := make([]row, 0, p.games)
	for line := range strings.SplitSeq(strings.TrimPrefix(value, header), "\n") {
		if p.series == retiredPages {
			retired, err := parseRetiredLine(line)
			parsed, whole = append(parsed, retired...), whole && err == nil
			continue
		}
		r, err := parseRow(line)
		if err == nil && !trusted {
			_, err = checkLine(line)
		}
		if err == nil {
			parsed = append(parsed, r)
		}
		whole = whole && err == nil
	}
	rows = make([]*row, len(parsed))
	for i := range parsed {
		rows[i] = &parsed[i]
	}
	return rows, whole
}
