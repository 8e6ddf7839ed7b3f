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
	// A reload would deal a finished game's link afresh, and would obey its settings.
	if l := a.link; l != nil && (m.Replay == nil && m.Over() || l.Coach && !settings.Coach || l.Lang != "" && l.Lang != settings.Language) {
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
	if m.Replay == nil || m.Replay.Compare {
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
	if m.Replay == nil || len(parts) != 5 || err != nil || whole.Fragment() != m.Replay.Whole.Fragment() {
		return
	}
	shown, _ := strconv.Atoi(parts[1]) // at worst, it opens at the start
	remarkAt, _ := strconv.Atoi(parts[3])
	m.Entry, m.Clock.Elapsed, m.Replay = whole, whole.Elapsed, &Replay{Whole: whole}
	m.Seek(shown)
	m.Replay.WithOdds, m.Replay.Moment = parts[2] == "true", Moment{remarkAt, parts[4]}
}

// fragmentOf is a link to the replay, or else to the rules without a seed. A
// daily has none, since an address with no link opens the last game.
func fragmentOf(m *Match) string {
	switch {
	case m.Replay != nil:
		return replayFragment(m.Replay.Whole)
	case m.Entry.Daily:
		return ""
	}
	return rulesFragment(m.Entry.Script)
}

// replayFragment writes a finished challenge as the rival's reply, which opens with the same sides.
func replayFragment(entry save.Entry) string {
	if entry.Rival == "" {
		return entry.Fragment()
	}
	if entry.Over() {
		entry.Script = entry.Swapped()
	}
	return replay.Signed(entry.Fragment(), entry.Names[1])
}

func rulesFragment(s replay.Script) string {
	return replay.Script{Rules: s.Rules, Opponent: s.Opponent}.Fragment()
}
