package table

import (
	"strings"

	"cardtable/internal/replay"
	"cardtable/internal/stats"
	"cardtable/internal/words"
)

// Share returns a few lines about the game on screen, and the fragment of a link
// to go with them. The lines give away no card, nor who won at War, which the deal decides.
func (t *Table) Share() (text, fragment string) {
	m := t.Match
	whole, game := m.Whole(), m.Plugin.Describe(m.Setup())
	if m.Replay != nil {
		if fragment = whole.Fragment(); whole.Rival != "" && whole.Over() {
			fragment = replay.Signed(fragment, t.Settings.Name)
		}
		return words.ShareReplay.With("game", game), fragment
	}

	call, fragment := words.SharePlayIt, whole.Deal().Fragment()
	if !whole.Over() { // another tab has dealt again
		return game + "\n" + call.String(), fragment
	}
	if whole.CanChallenge() {
		script := whole.Swapped()
		if call = words.ShareBeatMe; whole.Rival != "" {
			call, script = words.ShareReplies[whole.Result], whole.Script
		}
		game, fragment = m.Plugin.Describe(Setup{Rules: whole.Rules}), replay.Signed(script.Fragment(), t.Settings.Name)
	}
	picture, score := m.Driver.Boast()
	heading, marks := []string{game}, []string{score}
	if date, isDaily := replay.DailyDate(whole.Seed); isDaily {
		heading = append(heading, words.Date(date))
	}
	if whole.Daily {
		marks = append(marks, words.ShareStreak.With("n", t.Daily().Streak))
	}
	if stats.IsPractice(whole) {
		heading = append(heading, words.PracticeMark.String())
	}
	if whole.Coached {
		marks = append(marks, words.ShareCoached.String())
	}
	return strings.Join([]string{words.Details(heading...), picture, words.Details(marks...), call.String()}, "\n"), fragment
}
