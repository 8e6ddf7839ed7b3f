package save

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"cardtable/internal/replay"
)

// A gameFile is a game as a backup has it. It has no result: an import finds that by playing the link.
type gameFile struct {
	ID        string          `json:"id"`
	Link      string          `json:"link"`
	Started   *int64          `json:"started"`
	Ended     *int64          `json:"ended,omitzero"`
	Order     *int64          `json:"order,omitzero"` // if it is not Ended
	Date      replay.Date     `json:"date"`
	ElapsedMs int64           `json:"elapsedMs"`
	Opponent  replay.Opponent `json:"opponent,omitzero"`
	Names     []string        `json:"names,omitzero"`
	Wins      []int           `json:"wins,omitzero"`
	Coached   bool            `json:"coached,omitzero"`
	Daily     bool            `json:"daily,omitzero"`
	Seen      bool            `json:"seen,omitzero"`
	Rematch   bool            `json:"rematch,omitzero"`
	Turned    [2]bool         `json:"turned,omitzero"`
}

func fileOf(g Entry) gameFile {
	script := g.Script
	script.Opponent = replay.Nobody // It has a field of its own.
	return gameFile{
		ID:        g.ID,
		Link:      script.Fragment(),
		Started:   new(g.Started),
		Date:      g.Date,
		ElapsedMs: g.Elapsed.Milliseconds(),
		Opponent:  g.Opponent,
		Names:     namesToFile(g.Names),
		Wins:      g.wins(),
		Coached:   g.Coached,
		Daily:     g.Daily,
		Seen:      g.Seen,
		Rematch:   g.Rematch,
		Turned:    [2]bool{g.HalfMove == "1", g.HalfMove == "2"},
	}
}

func pastFileOf(g Entry) gameFile {
	file := fileOf(g)
	file.Turned = [2]bool{} // It is of no account once a game is past.
	file.Ended = new(g.Ended)
	if g.Order != g.Ended {
		file.Order = new(g.Order)
	}
	return file
}

// halfMove lists the seats that have made their part of the next move.
func (f gameFile) halfMove() (seats string) {
	for seat, turned := range f.Turned {
		if turned {
			seats += strconv.Itoa(seat + 1)
		}
	}
	return seats
}

// entry checks the game. It takes its start as its end, in case it turns out to be over.
func (f gameFile) entry(catalog replay.Catalog) (Entry, error) {
	script, err := catalog.ParseScript(f.Link)
	switch {
	case err != nil:
		return Entry{}, err
	case f.Started == nil:
		return Entry{}, Error{Problem: NoStart}
	case f.ElapsedMs < 0 || f.ElapsedMs > math.MaxInt64/int64(time.Millisecond):
		return Entry{}, Error{Problem: BadElapsed, Key: strconv.FormatInt(f.ElapsedMs, 10)}
	}
	tally, ok := tallyOf(f.Wins, script.Rules)
	if !ok {
		return Entry{}, Error{Problem: BadWins}
	}
	script.Opponent = cmp.Or(f.Opponent, script.Opponent)
	g := Entry{
		Script:   script,
		ID:       f.ID,
		Started:  *f.Started,
		Date:     f.Date,
		Elapsed:  time.Duration(f.ElapsedMs) * time.Millisecond,
		Names:    namesFromFile(f.Names),
		Tally:    tally,
		Coached:  f.Coached,
		Daily:    f.Daily,
		Seen:     f.Seen,
		Rematch:  f.Rematch,
		HalfMove: f.halfMove(),
	}
	return Check(g.EndedAtStart())
}

func (f gameFile) pastEntry(catalog replay.Catalog) (Entry, error) {
	f.Turned = [2]bool{}
	g, err := f.entry(catalog)
	if f.Ended != nil {
		g.Ended = *f.Ended
		g.Order = placeAt(*cmp.Or(f.Order, f.Ended))
	}
	return g, err
}

// EndedAtStart dates a game of version 1, which noted no end.
func (g Entry) EndedAtStart() Entry {
	g.Ended = g.Started
	g.Order = placeAt(g.Started)
	return g
}

func namesToFile(names replay.Names) []string {
	if names == (replay.Names{}) {
		return nil
	}
	return listNames(names)
}

func namesFromFile(list []string) (names replay.Names) {
	copy(names[:], list)
	return names.Tidy()
}
