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
	StorageFull    Problem = "storage full"
	StorageBlocked Problem = "storage blocked"
	StorageNewer   Problem = "storage newer"

	FileTooLarge Problem = "file too large"
	FileEmpty    Problem = "file empty"
	NotABackup   Problem = "not a backup"
	NotText      Problem = "not text"
	NotJSON      Problem = "not JSON"
	BackupNewer  Problem = "backup newer"
	BadVersion   Problem = "bad version"
	WrongType    Problem = "wrong type"
	BadSettings  Problem = "bad settings"
	BadGame      Problem = "bad game"
	BadRetired   Problem = "bad retired line"

	NoStart      Problem = "no start"
	BadElapsed   Problem = "bad elapsed"
	BadID        Problem = "bad id"
	NoSeed       Problem = "no seed"
	BadDate      Problem = "bad date"
	BadOpponent  Problem = "bad opponent"
	NotThatDaily Problem = "not that daily"
)

func (e Error) Error() string {
	return fmt.Sprintf("save: %s: %s %.20q %d: %v", e.Problem, e.Key, e.Value, e.Number, e.Cause)
}

// A Notice is something that the player should be told about their data.
type Notice string

// The notices.
const (
	CannotSave     Notice = "cannot save"
	Damaged        Notice = "damaged"
	Newer          Notice = "newer"
	GameDisplaced  Notice = "game displaced"
	GameDiverged   Notice = "game diverged"
	DailyOutranked Notice = "daily outranked"
)
