package table

import (
	"slices"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
	"cardtable/internal/words"
)

// A Match is the game on screen: the part that is the same for every kind of
// game, and a Driver for the rest.
type Match struct {
	// Entry owns the moves; in a replay, those up to the one shown. Its time and
	// outcome are left at zero, since Clock and Driver own those.
	Entry  save.Entry
	Game   Game
	Driver Driver
	Clock  Clock
	Pacer  Pacer
	Replay *Replay // nil unless the game is being watched
	// LookingUp is true until the database has said whether the player has met this deal.
	LookingUp bool

	next      Cue  // the driver's, as of the last action
	discarded bool // the store has a better version of the game, or none
	tentative bool // it is new, and the database may yet give another in its place
	toldLimit bool // the player knows that the game is as long as a game can be
}

// newMatch loads a game at rest. Its moves must be legal, which the store and
// the link parser have both checked.
func (t *Table) newMatch(c choice) *Match {
	m := &Match{
		Entry: c.entry,
		Game:  t.games.Of(c.entry.Kind()),
		Clock: Clock{Elapsed: c.entry.Elapsed, timers: t.host, onTick: t.tick},
		Pacer: Pacer{timers: t.host, do: t.Do, playSound: t.playSound},
	}
	m.Entry.Elapsed = 0
	m.Entry.Outcome = replay.Outcome{}
	if c.watch {
		m.Entry.HalfMove = ""
	}
	m.load()
	if c.watch {
		m.Replay = &Replay{Whole: m.Snapshot(), Compare: c.compare, Veiled: c.veiled, Answered: c.answered}
	}
	return m
}

// load gives the entry a new driver, and shows it at rest.
func (m *Match) load() {
	m.Driver = m.Game.NewDriver(m.Entry)
	m.rest()
}

// rest shows the game as it stands, in place of any steps that are running.
func (m *Match) rest() { m.Pacer.restart([]Step{m.Driver.Rest()}, len(m.Entry.Moves)) }

// accept records the moves of a driver's answer, and starts to show its steps.
func (m *Match) accept(answer Answer) {
	if answer.Hurry {
		m.Pacer.hurry()
	}
	if len(answer.Steps) == 0 {
		return
	}
	m.Entry.Moves += answer.Moves
	m.Entry.HalfMove = answer.HalfMove
	m.tentative = m.tentative && !m.Entry.Begun()
	if m.Over() {
		m.addEndingSound(answer.Steps)
	}
	m.Pacer.play(answer.Steps, len(m.Entry.Moves))
}

func (m *Match) addEndingSound(steps []Step) {
	effect := sound.Tie
	if m.Summary().Happy {
		effect = sound.Win
	}
	result := slices.IndexFunc(steps, func(s Step) bool { return !s.Busy })
	steps[result].Sounds = append(steps[result].Sounds, effect)
}

// showDeal shows new cards arriving, if the game has steps for that.
func (m *Match) showDeal(pace Pace) {
	m.accept(Answer{Steps: m.Driver.DealSteps(pace)})
}

// run lets the clock and the moves that no person makes go on or, if going is false, holds them.
func (m *Match) run(going bool, now Situation) {
	if going && m.Live() {
		m.Clock.start()
	} else {
		m.Clock.stop()
	}
	if m.Replay != nil && m.nextReplayMove() == 0 {
		m.Replay.Playing = false
	}
	m.next = Cue{}
	if m.Live() || now.Playback != 0 {
		m.next = m.Driver.Next(now)
	}
	if going {
		m.Pacer.plan(m.next)
	} else {
		m.Pacer.plan(Cue{})
	}
}

// Setup is the game's rules and players.
func (m *Match) Setup() Setup { return SetupOf(m.Entry) }

// Snapshot is the entry with its time and outcome.
func (m *Match) Snapshot() save.Entry {
	entry := m.Entry
	entry.Elapsed = m.Clock.Elapsed
	entry.Outcome = m.Driver.Outcome()
	return entry
}

// Status is what the status line says.
func (m *Match) Status() Status {
	if m.Veiled() {
		return Status{}
	}
	if m.Replay != nil && m.Replay.Bookmark.isAt(len(m.Entry.Moves)) {
		return Status{Text: m.Replay.Bookmark.Remark}
	}
	if m.next.Status != (Status{}) {
		return m.next.Status
	}
	return m.Pacer.Step.Status
}

// Summary describes the game, which must be over.
func (m *Match) Summary() Summary { return m.Driver.Summary(m.Clock.Elapsed) }

// Over reports whether the last move has been made.
func (m *Match) Over() bool { return m.Driver.Outcome().Result != replay.Unfinished }

// Ended reports whether the game is over and its last move has been shown.
func (m *Match) Ended() bool { return m.Over() && !m.Pacer.Step.Busy }

// ShowsResult reports whether the result of the game is on screen.
func (m *Match) ShowsResult() bool { return m.Ended() && (m.Replay == nil || m.Replay.Compare) }

// Live reports whether the game is being played and can take a move.
func (m *Match) Live() bool { return m.Replay == nil && !m.Over() && !m.atLimit() }

// atLimit reports whether the game is unfinished, and as long as a game can be.
func (m *Match) atLimit() bool { return len(m.Entry.Moves) >= replay.MaxMoves && !m.Over() }

// noticeLimit says that the game is at the limit, the first time only.
func (t *Table) noticeLimit() {
	m := t.Match
	if m.saves() && m.atLimit() && !m.toldLimit {
		m.toldLimit = true
		t.notices.add(func() string { return words.MoveLimit.With("n", replay.MaxMoves) })
	}
}

// saves reports whether the match is this tab's to save. Watching saves nothing.
func (m *Match) saves() bool { return m.Replay == nil && !m.discarded && !m.tentative }

// Coached reports whether the coach's odds are on screen.
func (t *Table) Coached() bool {
	m := t.Match
	return m.Game.HasCoach && (t.Settings.Coach || m.Replay != nil && m.Replay.WithOdds)
}
