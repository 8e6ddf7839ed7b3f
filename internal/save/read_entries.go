package save

import (
	"encoding/json"

	"cardtable/internal/replay"
)

// entryReaders read one entry of each of a backup's lists, by the list's key in lower case.
var entryReaders = map[string]func(*BackupReader, json.RawMessage) error{
	"inprogress": (*BackupReader).readGameInProgress,
	"history":    (*BackupReader).readPastGame,
	"retired":    (*BackupReader).readRetired,
	"met":        (*BackupReader).readMeeting,
	"setaside":   (*BackupReader).readAside,
}

// setAsideIfUnknown keeps an entry whose only fault is a game of a newer release. It returns any other error.
func (r *BackupReader) setAsideIfUnknown(list string, entry json.RawMessage, err error) error {
	if _, unknown := replay.UnknownGame(err); !unknown {
		return err
	}
	r.backup.Unknown++
	r.backup.SetAside = append(r.backup.SetAside, Aside{list, string(entry)})
	return nil
}

func (r *BackupReader) readGameInProgress(entry json.RawMessage) error {
	var file gameFile
	if err := decode("inProgress", entry, &file); err != nil {
		return err
	}
	g, err := file.entry(r.parser.catalog)
	if err != nil {
		return r.setAsideIfUnknown("inProgress", entry, err)
	}
	r.backup.InProgress = append(r.backup.InProgress, g)
	return nil
}

func (r *BackupReader) readPastGame(entry json.RawMessage) error {
	var file gameFile
	if err := decode("history", entry, &file); err != nil {
		return err
	}
	g, err := file.pastEntry(r.parser.catalog)
	if err != nil {
		return r.setAsideIfUnknown(fromHistory, entry, err)
	}
	if file.Ended != nil {
		r.dated = append(r.dated, len(r.backup.Games))
	}
	r.backup.Games = append(r.backup.Games, g)
	return nil
}

func (r *BackupReader) readRetired(entry json.RawMessage) error {
	var line string
	if err := decode("retired", entry, &line); err != nil {
		return err
	}
	games, err := r.parser.Retired(line)
	if err != nil {
		return Error{Problem: BadRetired}
	}
	r.backup.Games = append(r.backup.Games, games...)
	return nil
}

func (r *BackupReader) readMeeting(entry json.RawMessage) error {
	var file meetingFile
	if err := decode("met", entry, &file); err != nil {
		return err
	}
	meeting, err := file.meeting(r.parser.catalog)
	if err != nil {
		return r.setAsideIfUnknown("met", entry, err)
	}
	r.backup.Met = append(r.backup.Met, meeting)
	return nil
}

func (r *BackupReader) readAside(entry json.RawMessage) error {
	var aside Aside
	if err := decode("setAside", entry, &aside); err != nil {
		return err
	}
	if aside == (Aside{}) {
		return Error{Problem: EmptyAside}
	}
	r.backup.addAside(aside, r.parser)
	return nil
}
