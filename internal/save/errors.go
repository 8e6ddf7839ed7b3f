package save

import "fmt"

// An Error is why the store refused something. Package words puts it into the
// player's language.
type Error struct {
	Problem    Problem
	Key, Value string
	Number     int
	Cause      error
}

// A Problem is a kind of Error.
type Problem string

// The problems of the storage, of a backup file, and of one game in it.
const (
	StorageBlocked     Problem = "storage blocked"
	DatabaseRefused    Problem = "database refused" // after Number games had been written
	DatabaseUnreadable Problem = "database unreadable"
	ErasedMeanwhile    Problem = "erased meanwhile"

	FileTooLarge  Problem = "file too large"
	FileEmpty     Problem = "file empty"
	NotABackup    Problem = "not a backup"
	NotText       Problem = "not text"
	NotJSON       Problem = "not JSON"
	BackupNewer   Problem = "backup newer"
	NoVersion     Problem = "no version"
	QuotedVersion Problem = "quoted version"
	BadVersion    Problem = "bad version"
	WrongType     Problem = "wrong type"
	UnknownList   Problem = "unknown list"
	BadSettings   Problem = "bad settings"
	BadEntry      Problem = "bad entry"

	BadRetired   Problem = "bad retired line"
	EmptyAside   Problem = "empty aside"
	NoStart      Problem = "no start"
	BadElapsed   Problem = "bad elapsed"
	BadWins      Problem = "bad wins"
	BadRace      Problem = "bad race"
	BadID        Problem = "bad id"
	NoSeed       Problem = "no seed"
	BadDate      Problem = "bad date"
	BadOpponent  Problem = "bad opponent"
	BadHalfMove  Problem = "bad half move"
	NotThatDaily Problem = "not that daily"
)

func (e Error) Error() string {
	return fmt.Sprintf("save: %s: %s %.20q %d: %v", e.Problem, e.Key, e.Value, e.Number, e.Cause)
}
