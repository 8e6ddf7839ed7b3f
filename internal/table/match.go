package table

import (
	"math/rand/v2"

	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
)

// A Match is the game on screen: the part that is the same for every kind of
// game, and a Driver for the rest.
type Match struct {
	// Entry owns the moves; in a replay, those up to the one shown. Its time and
	// result are left at zero, since Clock and Driver own those.
	Entry  save.Entry
	Plugin Plugin
	Driver Driver
	Clock  Clock
	Pacer  Pacer
	Replay *Replay // nil unless the game is being watched
	Auto   bool    // autoplay, or a replay, is running
	Told   int     // moves that the loader has already announced

	// Settings and Random are the table's, for the driver to read.
	Settings *save.Settings
	Random   rand.Source
	// Sound plays an effect, unless the player would not want it.
	Sound func(sound.Effect)

	discarded, toldFull bool
}

// newMatch loads a game at rest. Its moves must be legal, which the store and
// the link parser have both checked.
func newMatch(t *Table, c choice) *Match {
	entry := c.entry
	m := &Match{Entry: entry, Plugin: t.Plugin(entry.Kind()), Settings: &t.Settings, Random: t.random}
	m.Entry.Elapsed, m.Entry.Outcome = 0, replay.Outcome{}
	if c.watch {
		entry.Turned, m.Entry.Turned = [2]bool{}, [2]bool{}
		m.Replay = &Replay{Whole: entry, Compare: c.compare}
	}
	m.Sound = func(effect sound.Effect) {
		if !t.Settings.Muted && t.inSight() && t.limiter.Allow(effect, t.host.Uptime()) {
			t.host.Play(effect)
		}
	}
	// The time is saved each second, because a crash gives no warning.
	m.Clock = Clock{Elapsed: entry.Elapsed, host: t.host, onTick: func() {
		if news := t.change(func() {}); news {
			t.host.Draw()
		} else {
			t.host.DrawTime()
		}
	}}
	m.Pacer = Pacer{host: t.host, deliver: func(do func()) {
		t.change(func() {
			if t.Match == m {
				do()
			}
		})
		t.host.Draw()
	}}
	if m.load(); c.watch {
		m.Replay.Whole.Outcome = m.Driver.Outcome()
	}
	return m
}

// Blank is a table of one game with every card face down, for prerendering.
func Blank(plugin Plugin) *Table {
	t := &Table{plugins: []Plugin{plugin}}
	t.Match = newMatch(t, choice{entry: save.Entry{Script: replay.Plain(replay.Standard(plugin.Kind))}})
	return t
}

func (m *Match) load() {
	m.Driver = m.Plugin.NewDriver(m)
	m.Pacer.Beat++
	m.Settle()
}

// Setup is the game's rules and players.
func (m *Match) Setup() Setup { return SetupOf(m.Entry) }

// Snapshot is the entry with its time and result.
func (m *Match) Snapshot() save.Entry {
	entry := m.Entry
	entry.Elapsed, entry.Outcome = m.Clock.Elapsed, m.Driver.Outcome()
	return entry
}

// Over reports whether the last move has been made.
func (m *Match) Over() bool { return m.Driver.Outcome().Result != replay.Unfinished }

// Ended reports whether the game is over and its last move has been shown.
func (m *Match) Ended() bool { return m.Over() && m.Pacer.Settled == len(m.Entry.Moves) }

// ShowsResult reports whether the result of the game is on screen.
func (m *Match) ShowsResult() bool { return m.Ended() && (m.Replay == nil || m.Replay.Compare) }

// Live reports whether the game is being played and can take a move.
func (m *Match) Live() bool { return m.Replay == nil && !m.Over() && !m.full() }

// Coached reports whether the coach's odds are on screen.
func (m *Match) Coached() bool {
	return m.Plugin.HasCoach && (m.Settings.Coach || m.Replay != nil && m.Replay.WithOdds)
}

// Record notes the moves that the driver's engine has just made.
func (m *Match) Record(moves string) {
	m.Entry.Moves += moves
	m.Entry.Turned = [2]bool{}
}

// Settle brings the scene to rest, ready for the next move.
func (m *Match) Settle() {
	m.Pacer.rest(len(m.Entry.Moves))
	m.Driver.Rest()
	if m.Over() || m.full() || m.Replay != nil && m.Entry.Moves == m.Replay.Whole.Moves {
		m.Auto = false
	}
}

// FinishMove is Settle for a move that was just made, which may end the game.
func (m *Match) FinishMove() {
	m.Settle()
	switch {
	case !m.Over():
	case m.personWon():
		m.Sound(sound.Win)
	default:
		m.Sound(sound.Tie)
	}
}

// run sets going, or holds, all that happens by itself.
func (m *Match) run(inSight bool) {
	m.Clock.run(inSight && m.Live())
	if move, pause := m.Driver.Next(); inSight {
		m.Pacer.plan(move, pause)
	} else {
		m.Pacer.plan(nil, 0)
	}
}
