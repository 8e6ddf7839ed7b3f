package table

import (
	"cardtable/internal/replay"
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
		t.notices.add(func() string { return words.BadReplay.With("cause", words.Cause(err)) })
		return
	}
	covered := t.Match
	if covered.Replay == nil || covered.Compares() {
		t.host.AddBackStep()
	}
	t.show(choice{entry: a.Entry, watch: true})
	if covered.Compares() {
		t.Match.Replay.result = covered.Replay
	}
	if a.Bookmark != (Bookmark{}) {
		t.Match.seek(a.Bookmark.Moves)
		t.Match.Replay.WithOdds = true
		t.Match.Replay.Bookmark = a.Bookmark
	}
}

// WatchAgain opens the game on screen as a replay.
type WatchAgain struct{}

func (WatchAgain) apply(t *Table) { Watch{Entry: t.Match.Whole()}.apply(t) }

// WatchRival opens a replay of the race on screen from the rival's side.
type WatchRival struct{}

func (WatchRival) apply(t *Table) {
	race := t.Match.Whole()
	if race.Rival == "" || !race.Over() { // Another tab has dealt again.
		return
	}
	names := replay.Names{race.Names[1], t.signer(race)}
	if race.Theirs { // Those without names keep their numbers, although they change seats.
		players := t.Match.Setup().Players()
		names = replay.Names{players[1].Name, players[0].Name}
	}
	Watch{Entry: save.Entry{Script: race.Swapped(), Names: names, Theirs: true}}.apply(t)
}

// StopWatching goes back to the result or the game that the replay covered.
type StopWatching struct{}

func (StopWatching) apply(t *Table) {
	r := t.Match.Replay
	if r != nil && r.result != nil {
		c := comparison(r.result.Whole)
		c.answered = r.result.Answered
		t.show(c)
	} else {
		t.show(t.dealer.latest())
	}
}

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
