package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/words"
)

// A Summary is a finished game in words.
type Summary struct {
	Headline string
	Reason   string
	Streak   string // of a daily
	Happy    bool   // a person won
}

// Summary describes the game on screen, which must be over.
func (t *Table) Summary() Summary {
	m := t.Match
	summary := Summary{Headline: m.Headline(), Reason: m.Driver.Reason(), Happy: m.personWon()}
	if m.Entry.Daily {
		summary.Streak = words.DailyDone.With("n", t.Daily().Streak)
	}
	return summary
}

// Status is what the status line says.
func (m *Match) Status() Status {
	if r := m.Replay; r != nil && r.Moment.Remark != "" && r.Moment.Moves == len(m.Entry.Moves) {
		return Status{Text: r.Moment.Remark}
	}
	return m.Driver.Status()
}

// Headline says who won a game that is over.
func (m *Match) Headline() string {
	switch result := m.Driver.Outcome().Result; {
	case result == replay.Drawn:
		return words.Draw.String()
	case result == replay.Won:
		return words.Wins.About(m.Setup().Player(0))
	case !m.Entry.Opponent.IsComputer():
		return words.Wins.About(m.Setup().Player(1))
	}
	return words.ComputerWins.String()
}

func (m *Match) personWon() bool {
	result := m.Driver.Outcome().Result
	return result == replay.Won || result == replay.Lost && m.Entry.Opponent == replay.Friend
}
