package table

import (
	"strconv"
	"strings"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// An address keeps the page's fragment such that a reload brings back what is
// on screen. The link that the player followed stays for as long as it would.
type address struct {
	host     Host
	fragment string       // what the address bar says
	link     *replay.Link // what that means, if it is the player's own link
	note     string       // what no link says about the replay on screen
}

func (a *address) keepLink(fragment string, link replay.Link) { a.fragment, a.link = fragment, &link }

func (a *address) forgetLink() { a.link = nil }

func (a *address) update(m *Match, settings save.Settings) {
	// A reload would deal a finished game's link afresh, and would obey coach=on.
	if a.link != nil && (m.Replay == nil && m.Over() || a.link.Coach && !settings.Coach) {
		a.link = nil
	}
	// Only a change is written: the player may just have edited the address.
	if wanted := fragmentOf(m); a.link == nil && wanted != a.fragment {
		a.fragment = wanted
		a.host.SetFragment(wanted)
	}
	if note := noteOf(m); note != a.note {
		a.note = note
		a.host.SetNote(note)
	}
}

// noteOf is a replay's game with its players and time, and where it stands.
func noteOf(m *Match) string {
	if m.Replay == nil {
		return ""
	}
	r := m.Replay
	return strings.Join([]string{
		r.Whole.Line(), strconv.Itoa(len(m.Entry.Moves)), strconv.FormatBool(r.WithOdds), strconv.Itoa(r.Moment.Moves), r.Moment.Remark,
	}, "\n")
}

// restore puts a replay back as a note has it, if the note is about that game.
func (m *Match) restore(note string) {
	parts := strings.SplitN(note, "\n", 5)
	whole, err := save.ParseLine(parts[0])
	if m.Replay == nil || len(parts) != 5 || err != nil || whole.Script != m.Replay.Whole.Script {
		return
	}
	shown, _ := strconv.Atoi(parts[1]) // at worst, it opens at the start
	remarkAt, _ := strconv.Atoi(parts[3])
	m.Entry, m.Clock.Elapsed, m.Replay.Whole = whole, whole.Elapsed, whole
	m.Seek(shown)
	m.Replay.WithOdds, m.Replay.Moment = parts[2] == "true", Moment{remarkAt, parts[4]}
}

// fragmentOf is a link to the replay, or else to the rules without a seed.
func fragmentOf(m *Match) string {
	if m.Replay != nil {
		return m.Replay.Whole.Fragment()
	}
	if rules := m.Entry.Rules; fitsLink(m.Entry.Opponent, rules) {
		return replay.Script{Rules: rules}.Fragment()
	}
	return ""
}

// fitsLink reports whether a link to some rules can mean a game against this
// opponent. It cannot when it says that the players are two people.
func fitsLink(opponent replay.Opponent, rules replay.Rules) bool {
	return rules.Opponents()[0] != replay.Friend || opponent == replay.Friend
}
