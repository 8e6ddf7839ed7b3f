package save

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strconv"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"cardtable/internal/replay"
)

// MaxBackup is the size in bytes of the largest file that Import reads.
const MaxBackup = 10 << 20

const backupFormat = "cardtable-backup"

// A backup is the JSON of a backup file.
type backup struct {
	Format     string       `json:"format"`
	Version    int          `json:"version"`
	Settings   Settings     `json:"settings"`
	InProgress []backupGame `json:"inProgress,omitempty"`
	History    []backupGame `json:"history,omitempty"`
	Retired    []string     `json:"retired,omitempty"`
	SetAside   []aside      `json:"setAside,omitempty"`
}

// A backupGame has no result: an import finds that by playing the link.
type backupGame struct {
	ID        string          `json:"id"`
	Link      string          `json:"link"`
	Started   *int64          `json:"started"`
	Date      replay.Date     `json:"date"`
	ElapsedMs int64           `json:"elapsedMs"`
	Opponent  replay.Opponent `json:"opponent,omitzero"`
	Names     [2]string       `json:"names,omitzero"`
	Coached   bool            `json:"coached,omitzero"`
	Daily     bool            `json:"daily,omitzero"`
	Turned    [2]bool         `json:"turned,omitzero"`
}

// An aside is a stored value that this release cannot read.
type aside struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

func toBackup(g Entry) backupGame {
	return backupGame{
		ID: g.ID, Link: g.Fragment(), Started: &g.Started, Date: g.Date, ElapsedMs: g.Elapsed.Milliseconds(),
		Opponent: g.Opponent, Names: g.Names, Coached: g.Coached, Daily: g.Daily, Turned: g.Turned,
	}
}

func (b backupGame) entry() (Judged, error) {
	played, err := replay.ParseScript(b.Link)
	switch {
	case err != nil:
		return Judged{}, err
	case b.Started == nil:
		return Judged{}, Error{Problem: NoStart}
	case b.ElapsedMs < 0 || b.ElapsedMs > maxElapsedMs:
		return Judged{}, Error{Problem: BadElapsed, Key: strconv.FormatInt(b.ElapsedMs, 10)}
	}
	return judge(Entry{
		Script: played, ID: b.ID, Started: *b.Started, Date: b.Date, Elapsed: time.Duration(b.ElapsedMs) * time.Millisecond,
		Opponent: b.Opponent, Names: b.Names, Coached: b.Coached, Daily: b.Daily, Turned: b.Turned,
	})
}

// judgeAll checks the games of one of a backup's lists.
func judgeAll(list string, games []backupGame) ([]Judged, error) {
	var entries []Judged
	for i, g := range games {
		e, err := g.entry()
		if err != nil {
			return nil, Error{Problem: BadGame, Key: list, Number: i + 1, Cause: err}
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (b backup) encode() []byte {
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false) // links stay readable
	encoder.SetIndent("", "\t")
	if err := encoder.Encode(b); err != nil {
		panic(err) // strings, numbers and booleans always encode
	}
	return file.Bytes()
}

var errNotBackup = Error{Problem: NotABackup}

func decodeBackup(file []byte) (backup, error) {
	if len(file) > MaxBackup {
		return backup{}, Error{Problem: FileTooLarge, Number: MaxBackup >> 20}
	}
	text := bytes.TrimSpace(toUTF8(file))
	switch {
	case len(text) == 0:
		return backup{}, Error{Problem: FileEmpty}
	case text[0] != '{':
		return backup{}, errNotBackup
	case !utf8.Valid(text):
		return backup{}, Error{Problem: NotText}
	}

	// A value of the wrong type does not stop the decoding, so the format and
	// version are known even for a file that is laid out differently.
	var b backup
	err := json.Unmarshal(text, &b)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))
		return backup{}, Error{Problem: NotJSON, Number: line}
	}
	switch {
	case b.Format != backupFormat:
		return backup{}, errNotBackup
	case b.Version > version:
		return backup{}, Error{Problem: BackupNewer, Number: b.Version}
	case err != nil:
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = Error{Problem: WrongType, Key: wrong.Field}
		}
		return backup{}, err
	case b.Version != version:
		return backup{}, Error{Problem: BadVersion, Number: b.Version}
	case b.Settings != b.Settings.inRange():
		return backup{}, Error{Problem: BadSettings}
	}
	return b, nil
}

// toUTF8 drops a byte-order mark, and decodes UTF-16. JSON starts with an
// ASCII character, so without a mark the zero byte gives the order away.
func toUTF8(file []byte) []byte {
	var order binary.ByteOrder
	switch {
	case len(file) < 2 || len(file)%2 != 0:
	case file[0] == 0xFE, file[0] == 0:
		order = binary.BigEndian
	case file[0] == 0xFF, file[1] == 0:
		order = binary.LittleEndian
	}
	if order != nil {
		units := make([]uint16, len(file)/2)
		for i := range units {
			units[i] = order.Uint16(file[2*i:])
		}
		file = []byte(string(utf16.Decode(units)))
	}
	return bytes.TrimPrefix(file, []byte("\uFEFF"))
}
