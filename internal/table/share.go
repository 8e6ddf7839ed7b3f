package table

import (
	"strings"

	"cardtable/internal/stats"
	"cardtable/internal/words"
)

// A message is a few lines about a game, and the fragment of a link to go with them.
// The lines give away no card.
type message struct{ text, fragment string }

// message is about the game on screen.
func (t *Table) message() message {
	m := t.Match
	whole := m.Whole()
	game := m.Game.Describe(m.Setup())
	link := t.games.Catalog().Shared
	switch {
	case m.Replay != nil && whole.Rival != "" && whole.Over():
		return message{words.ShareReplay.With("game", game), link(whole.Script, t.Settings.Name)}
	case m.Replay != nil:
		return message{words.ShareReplay.With("game", game), link(whole.Script, "")}
	case !whole.Over(): // Another tab has dealt again.
		return message{game + "\n" + words.SharePlayIt.String(), link(whole.WithoutMoves(), "")}
	case !whole.CanChallenge():
		return message{t.resultLines(game, words.SharePlayIt), link(whole.WithoutMoves(), "")}
	}
	// A challenge is the same whoever its sender played against.
	game = m.Game.Describe(Setup{Rules: whole.Rules})
	if whole.Rival != "" {
		reply := link(whole.Script, t.Settings.Name)
		return message{t.resultLines(game, words.ShareReplies[whole.Result]), reply}
	}
	challenge := link(whole.Swapped(), t.Settings.Name)
	return message{t.resultLines(game, words.ShareBeatMe), challenge}
}

// resultLines tell of the finished game on screen, and end with an invitation.
func (t *Table) resultLines(game string, invitation words.Message) string {
	entry := t.Match.Entry
	summary := t.Match.Summary()

	heading := []string{game}
	if date, isDaily := stats.DateOfDeal(entry); isDaily {
		heading = append(heading, words.Date(date))
	}
	if stats.IsPractice(entry) {
		heading = append(heading, words.PracticeMark.String())
	}
	figures := []string{summary.Score}
	if entry.Daily && t.Streak > 0 {
		figures = append(figures, words.ShareStreak.With("n", t.Streak))
	}
	if entry.Coached {
		figures = append(figures, words.ShareCoached.String())
	}
	lines := []string{words.Details(heading...), summary.Picture, words.Details(figures...), invitation.String()}
	return strings.Join(lines, "\n")
}
