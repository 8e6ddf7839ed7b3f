package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"strconv"
	"time"

	"cardtable/internal/replay"
)

// MaxBackup is the size in bytes of the largest file that is imported.
const MaxBackup = 50 << 20

const (
	backupFormat  = "cardtable-backup"
	backupVersion = 2
)

// A Backup is everything that a player has, from a file or from an older release's storage.
type Backup struct {
	Archive
	Chosen     Chosen
	InProgress []Entry
}

type backupFile struct {
	Format     string       `json:"format"`
	Version    int          `json:"version"`
	Settings   chosenFile   `json:"settings"`
	InProgress []backupGame `json:"inProgress,omitempty"`
	History    []backupGame `json:"history,omitempty"`
	Retired    []string     `json:"retired,omitempty"`
	SetAside   []Aside      `json:"setAside,omitempty"`
}

// A backupGame has no result: an import finds that by playing the link.
type backupGame struct {
	ID        string          `json:"id"`
	Link      string          `json:"link"`
	Started   *int64          `json:"started"`
	Ended     *int64          `json:"ended,omitzero"`
	Date      replay.Date     `json:"date"`
	ElapsedMs int64           `json:"elapsedMs"`
	Opponent  replay.Opponent `json:"opponent,omitzero"`
	Names     []string        `json:"names,omitzero"`
	Coached   bool            `json:"coached,omitzero"`
	Daily     bool            `json:"daily,omitzero"`
	Seen      bool            `json:"seen,omitzero"`
	Turned    [2]bool         `json:"turned,omitzero"`
}

func toBackup(g *Entry, ended *int64) backupGame {
	script := g.Script
	script.Opponent = replay.Nobody // It has a field of its own.
	return backupGame{
		ID:        g.ID,
		Link:      script.Fragment(),
		Started:   &g.Started,
		Ended:     ended,
		Date:      g.Date,
		ElapsedMs: g.Elapsed.Milliseconds(),
		Opponent:  g.Opponent,
		Names:     namesToFile(g.Names),
		Coached:   g.Coached,
		Daily:     g.Daily,
		Seen:      g.Seen,
		Turned:    [2]bool{g.HalfMove == "1", g.HalfMove == "2"},
	}
}

// halfMove lists the seats that have made their part of the next move.
func (b backupGame) halfMove() (seats string) {
	for seat, turned := range b.Turned {
		if turned {
			seats += strconv.Itoa(seat + 1)
		}
	}
	return seats
}

func (b backupGame) entry(catalog replay.Catalog) (Entry, error) {
	script, err := catalog.ParseScript(b.Link)
	switch {
	case err != nil:
		return Entry{}, err
	case b.Started == nil:
		return Entry{}, Error{Problem: NoStart}
	case b.ElapsedMs < 0 || b.ElapsedMs > math.MaxInt64/int64(time.Millisecond):
		return Entry{}, Error{Problem: BadElapsed, Key: strconv.FormatInt(b.ElapsedMs, 10)}
	}
	script.Opponent = cmp.Or(b.Opponent, script.Opponent)
	return Check(Entry{
		Script:   script,
		ID:       b.ID,
		Started:  *b.Started,
		Date:     b.Date,
		Elapsed:  time.Duration(b.ElapsedMs) * time.Millisecond,
		Names:    namesFromFile(b.Names),
		Coached:  b.Coached,
		Daily:    b.Daily,
		Seen:     b.Seen,
		HalfMove: b.halfMove(),
	})
}

// Export gives everything as a backup file, even what could not be saved.
func (s *Store) Export(done func(file []byte)) {
	s.Read(func(archive Archive) {
		b := backupFile{
			Format: backupFormat, Version: backupVersion, Settings: s.Choices.Get().file(),
			Retired: retiredLines(archive.Games), SetAside: append(archive.SetAside, s.foreign...),
		}
		for _, h := range s.Slots.all() {
			if !h.game.Over() {
				b.InProgress = append(b.InProgress, toBackup(&h.game, nil))
			}
		}
		for i := range archive.Games {
			g := &archive.Games[i]
			if g.Retired == "" {
				g.HalfMove = ""
				b.History = append(b.History, toBackup(g, &g.Ended))
			}
		}
		var file bytes.Buffer
		encoder := json.NewEncoder(&file)
		encoder.SetEscapeHTML(false) // Links stay readable.
		encoder.SetIndent("", "\t")
		_ = encoder.Encode(b) // Strings, numbers and booleans always encode.
		done(file.Bytes())
	})
}
