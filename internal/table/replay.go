package table

import (
	"strconv"
	"strings"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// A Replay is a game being watched.
type Replay struct {
	Whole    save.Entry
	Playing  bool // it moves on by itself
	Compare  bool // it shows its result, and no controls
	Veiled   bool // it shows no cards, since the player may want to play them first
	Answered bool // it came from a reply, so the rival knows the result
	WithOdds bool
	Bookmark Bookmark // where a review opened it, if one did

	// result is the comparison that it was opened from, to go back to. It is nil if there was none.
	result *Replay
}

// Veiled reports whether the match is a result whose cards must stay hidden.
func (m *Match) Veiled() bool { return m.Replay != nil && m.Replay.Veiled }

// Compares reports whether the match is only a result, of a game that is not being played.
func (m *Match) Compares() bool { return m.Replay != nil && m.Replay.Compare }

// A Bookmark is a place in a game that a review remarks on.
type Bookmark struct {
	Moves  int // made before it
	Remark string
}

func (b Bookmark) isAt(moves int) bool { return b.Remark != "" && b.Moves == moves }

// Whole is the game with all its moves, wherever a replay of it stands.
func (m *Match) Whole() save.Entry {
	if m.Replay != nil {
		return m.Replay.Whole
	}
	return m.Snapshot()
}

// nextReplayMove is the letter of a replay's next move, or 0 at its end.
func (m *Match) nextReplayMove() byte {
	shown := len(m.Entry.Moves)
	if shown == len(m.Replay.Whole.Moves) {
		return 0
	}
	return m.Replay.Whole.Moves[shown]
}

// seek pauses a replay after the given number of moves.
func (m *Match) seek(moves int) {
	m.Replay.Playing = false
	m.Replay.Bookmark = Bookmark{}
	m.Entry.Script = m.Replay.Whole.Upto(moves)
	m.load()
}

// A replayNote is what no link says about a replay. The tab keeps it over a reload.
type replayNote struct {
	whole    save.Entry // with its players and time
	shown    int
	withOdds bool
	bookmark Bookmark
}

// replayNote is "" if the match is no replay, or needs no note.
func (m *Match) replayNote() string {
	r := m.Replay
	if r == nil || m.Compares() {
		return ""
	}
	return strings.Join([]string{
		r.Whole.Line(),
		strconv.FormatBool(r.Whole.Theirs),
		strconv.Itoa(len(m.Entry.Moves)),
		strconv.FormatBool(r.WithOdds),
		strconv.Itoa(r.Bookmark.Moves),
		r.Bookmark.Remark,
	}, "\n")
}

func parseReplayNote(text string, parser *save.Parser) (note replayNote, ok bool) {
	lines := strings.SplitN(text, "\n", 6)
	whole, err := parser.Line(lines[0])
	if err != nil || len(lines) != 6 {
		return replayNote{}, false
	}
	whole.Theirs = lines[1] == "true"
	// A number that cannot be read only opens the replay at its start.
	shown, _ := strconv.Atoi(lines[2])
	remarkAt, _ := strconv.Atoi(lines[4])
	return replayNote{whole, shown, lines[3] == "true", Bookmark{remarkAt, lines[5]}}, true
}

// restore puts a replay back as a note has it, if the note is about that game.
func (m *Match) restore(note replayNote) {
	if m.Replay == nil {
		return
	}
	linked := m.Replay.Whole.Fragment()
	if note.whole.Fragment() != linked && note.whole.Swapped().Fragment() != linked {
		return
	}
	m.LookingUp = false // The note says whose game it is.
	m.Entry = note.whole
	m.Entry.Elapsed = 0
	m.Entry.Outcome = replay.Outcome{}
	m.Clock.Elapsed = note.whole.Elapsed
	m.Replay = &Replay{Whole: note.whole, WithOdds: note.withOdds}
	m.seek(note.shown)
	m.Replay.Bookmark = note.bookmark
}
