package table

import (
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// Watch opens a game as a replay. The game in progress waits in its slot.
type Watch struct {
	Entry save.Entry
	// Bookmark is where to open it, with the odds showing. Without one, it opens at its last move.
	Bookmark Bookmark
}

func (a Watch) apply(t *Table) {
	t.setPanel(nil)
	if _, err := a.Entry.Play(); err != nil { // The history is read on trust.
		t.Notice.add(words.BadReplay.With("cause", words.Cause(err)))
		return
	}
	if t.Match.Replay == nil || t.Match.Replay.Compare {
		t.host.AddBackStep()
	}
	t.show(choice{entry: a.Entry, watch: true})
	if a.Bookmark != (Bookmark{}) {
		t.Match.seek(a.Bookmark.Moves)
		t.Match.Replay.WithOdds = true
		t.Match.Replay.Bookmark = a.Bookmark
	}
}

// WatchAgain opens the game on screen as a replay.
type WatchAgain struct{}

func (WatchAgain) apply(t *Table) { Watch{Entry: t.Match.Whole()}.apply(t) }

// StopWatching goes back to the game that the replay covered.
type StopWatching struct{}

func (StopWatching) apply(t *Table) { t.show(t.dealer.latest()) }

// Seek pauses a replay after a number of moves.
type Seek struct{ Moves int }

func (a Seek) apply(t *Table) {
	if t.Match.Replay != nil {
		t.Match.seek(a.Moves)
	}
}

// StepBack pauses a replay and takes back a move.
type StepBack struct{}

func (StepBack) apply(t *Table) { Seek{len(t.Match.Entry.Moves) - 1}.apply(t) }

// StepForward pauses a replay and shows its next move.
type StepForward struct{}

func (StepForward) apply(t *Table) {
	m := t.Match
	if m.Replay != nil && m.nextReplayMove() != 0 {
		m.Replay.Playing = false
		m.accept(m.Driver.Move(m.nextReplayMove(), t.situation()))
	}
}

// TogglePlayback starts or pauses a replay. At its end, it starts from the deal.
type TogglePlayback struct{}

func (TogglePlayback) apply(t *Table) {
	m := t.Match
	if m.Replay == nil {
		return
	}
	if m.nextReplayMove() == 0 {
		m.seek(0)
	}
	m.Replay.Playing = !m.Replay.Playing
}
