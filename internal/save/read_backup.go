package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

// Backup checks the text of a backup file, of any version so far. size is
// the file's own, in bytes. It reads one entry at a time, and stops at the first bad one.
func (p *Parser) Backup(text string, size int) (Backup, error) {
	trimmed := strings.TrimSpace(text)
	// Text that is longer than its file has had bytes replaced.
	garbled := len(text) > size && strings.Contains(text, "\uFFFD")
	switch {
	case size > MaxBackup:
		return Backup{}, Error{Problem: FileTooLarge, Number: MaxBackup >> 20}
	case trimmed == "":
		return Backup{}, Error{Problem: FileEmpty}
	case !strings.HasPrefix(strings.TrimLeft(trimmed, "\x00"), "{"):
		return Backup{}, Error{Problem: NotABackup}
	case strings.Contains(text, "\x00"), garbled:
		return Backup{}, Error{Problem: NotText}
	}
	r := backupReader{parser: p, json: json.NewDecoder(strings.NewReader(text)), lastOrder: math.MinInt64}
	err := r.readObject()
	named, _ := errors.AsType[Error](err)
	stopped := named.Problem == BadEntry || named.Problem == UnknownList
	switch {
	case err == nil, r.Format != "" && r.Version != nil && named.Problem != "":
	case stopped && strings.Contains(text, backupFormat): // its header comes later, and may be far off
		return Backup{}, err
	case !stopped:
		// The rest of the file may hold the real cause, and only this tells where bad JSON is.
		whole := json.Unmarshal([]byte(text), &r.header)
		if syntax, bad := errors.AsType[*json.SyntaxError](whole); bad {
			return Backup{}, Error{Problem: NotJSON, Number: 1 + strings.Count(text[:syntax.Offset], "\n")}
		}
	}
	return r.backup, cmp.Or(r.check(), err)
}

// A header is what any version of a backup has.
type header struct {
	Format  string
	Version json.RawMessage
}

func (h header) check() error {
	version, err := strconv.Atoi(string(h.Version))
	switch {
	case h.Format != backupFormat:
		return Error{Problem: NotABackup}
	case h.Version == nil:
		return Error{Problem: NoVersion}
	case bytes.HasPrefix(h.Version, []byte(`"`)):
		return Error{Problem: QuotedVersion}
	case err != nil || version < 1:
		return Error{Problem: BadVersion, Value: string(h.Version)}
	case version > backupVersion:
		return Error{Problem: BackupNewer, Number: version}
	}
	return nil
}

type backupReader struct {
	header
	parser    *Parser
	json      *json.Decoder
	backup    Backup
	lastOrder int64
}

func (r *backupReader) readObject() error {
	_, err := r.json.Token()
	for err == nil && r.json.More() {
		var key json.Token
		key, err = r.json.Token()
		if err == nil {
			err = r.readField(fmt.Sprint(key))
		}
	}
	if err != nil {
		return err
	}
	_, err = r.json.Token()
	_, end := r.json.Token()
	if err != nil || !errors.Is(end, io.EOF) {
		return errDamaged
	}
	return nil
}

func (r *backupReader) readField(key string) error {
	switch strings.ToLower(key) {
	case "format":
		return r.decode(key, &r.Format)
	case "version":
		return r.decode(key, &r.Version)
	case "settings":
		return r.readSettings(key)
	case "inprogress":
		return r.readList(key, r.readGameInProgress)
	case "history":
		return r.readList(key, r.readPastGame)
	case "retired":
		return r.readList(key, r.readRetired)
	case "setaside":
		return r.readList(key, r.readAside)
	}
	return r.skip(key)
}

func (r *backupReader) readSettings(key string) (err error) {
	var file chosenFile
	if err := r.decode(key, &file); err != nil {
		return err
	}
	r.backup.Chosen, err = file.chosen(r.parser)
	return err
}

// skip passes over a note, but not a list of games under another name, which would be left behind.
func (r *backupReader) skip(key string) error {
	var first json.Token
	for depth := 0; first == nil || depth > 0; {
		token, err := r.json.Token()
		text, _ := token.(string)
		first = cmp.Or(first, token, json.Token(""))
		switch {
		case err != nil:
			return err
		case first == json.Delim('[') && (token == json.Delim('{') || strings.Contains(text, "|")):
			return Error{Problem: UnknownList, Value: key}
		case token == json.Delim('[') || token == json.Delim('{'):
			depth++
		case token == json.Delim(']') || token == json.Delim('}'):
			depth--
		}
	}
	return nil
}

func (r *backupReader) decode(key string, into any) error {
	err := r.json.Decode(into)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		innermost := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return Error{Problem: WrongType, Key: cmp.Or(innermost, key)}
	}
	return err
}

func (r *backupReader) readList(key string, readEntry func() error) error {
	start, err := r.json.Token()
	switch {
	case err != nil || start == nil:
		return err
	case start != json.Delim('['):
		return Error{Problem: WrongType, Key: key}
	}
	for n := 1; r.json.More(); n++ {
		err := readEntry()
		if errors.As(err, new(*json.SyntaxError)) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
			return err
		}
		if err != nil {
			return Error{Problem: BadEntry, Key: key, Number: n, Cause: err}
		}
	}
	_, err = r.json.Token()
	return err
}

func (r *backupReader) readGameInProgress() error {
	var b backupGame
	if err := r.decode("inProgress", &b); err != nil {
		return err
	}
	g, err := b.entry(r.parser.catalog)
	r.backup.InProgress = append(r.backup.InProgress, g.EndedAtStart())
	return err
}

func (r *backupReader) readPastGame() error {
	var b backupGame
	if err := r.decode("history", &b); err != nil {
		return err
	}
	b.Turned = [2]bool{} // of no account once a game is past
	g, err := b.entry(r.parser.catalog)
	g = g.EndedAtStart()
	if b.Ended != nil {
		// The file is in the order in which its games were recorded, whatever the clock said.
		g.Ended = *b.Ended
		g.Order = placeAfter(r.lastOrder, *b.Ended)
		r.lastOrder = g.Order
	}
	r.backup.Games = append(r.backup.Games, g)
	return err
}

// EndedAtStart dates a game of version 1, which noted no end.
func (g Entry) EndedAtStart() Entry {
	g.Ended = g.Started
	g.Order = placeAfter(math.MinInt64, g.Started)
	return g
}

func (r *backupReader) readRetired() error {
	var line string
	if err := r.decode("retired", &line); err != nil {
		return err
	}
	games, err := r.parser.Retired(line)
	r.backup.Games = append(r.backup.Games, games...)
	if err != nil {
		return Error{Problem: BadRetired}
	}
	return nil
}

func (r *backupReader) readAside() error {
	var aside Aside
	if err := r.decode("setAside", &aside); err != nil {
		return err
	}
	if aside == (Aside{}) {
		return Error{Problem: EmptyAside}
	}
	r.backup.SetAside = append(r.backup.SetAside, aside)
	return nil
}
