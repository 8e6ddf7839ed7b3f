package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/words"
)

// A Summary is a finished game in words.
type Summary struct {
	Headline string
	Reason   string
	Happy    bool // a person won
}

// Summary describes the game on screen, which must be over.
func (t *Table) Summary() Summary {
	m := t.Match
	summary := Summary{Headline: m.Headline(), Reason: m.Driver.Reason(), Happy: m.personWon()}
	if m.Entry.Daily {
		summary.Reason = words.DailyDone.With("n", t.Daily().Streak)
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
	switch result := m.Driver.Result(); {
	case result == replay.Drawn:
		return words.Draw.String()
	case result == replay.Won:
		return words.Wins.About(m.Setup().Player(0))
	case m.personWon():
		return words.Wins.About(m.Setup().Player(1))
	}
	return words.ComputerWins.String()
}

func (m *Match) personWon() bool {
	result := m.Driver.Result()
	return result == replay.Won || result == replay.Lost && !m.Entry.Opponent.IsComputer()
}

// Share returns a line about the game and the fragment of a link to it: to
// the replay while one is open, and otherwise to the same deal. The line gives
// away no card and no name, nor the winner, whom in War the deal decides.
func (m *Match) Share() (text, fragment string) {
	game := m.Plugin.Describe(m.Setup())
	if m.Replay != nil {
		return words.ShareReplay.With("game", game), m.Replay.Whole.Fragment()
	}
	figures := []string{m.Plugin.Count(len(m.Entry.Moves)), words.Clock(m.Clock.Elapsed)}
	if m.Entry.Coached {
		figures = append(figures, words.WithTheCoach.String())
	}
	message := words.ShareGame
	date, isDaily := replay.DailyDate(m.Entry.Seed)
	if m.Entry.Daily {
		message = words.ShareDaily
	} else if isDaily {
		message = words.SharePractice
	}
	return message.With("game", game, "date", date, "figures", words.List(figures...)), m.Entry.Deal().Fragment()
}
