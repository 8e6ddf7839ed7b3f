package save

import (
	"slices"
	"strconv"
	"strings"

	"cardtable/internal/replay"
)

// A Meeting is something that the player has done with a deal, and that no game of theirs records.
// Either they watched someone else play it, or they set their own game beside a named friend's.
type Meeting struct {
	Deal   replay.Script // only its rules and seed
	Friend string        // "" if the deal was watched
	Result replay.Result // against the friend
}

// A meetingFile is a Meeting as a backup has it.
type meetingFile struct {
	Link   string `json:"link"`
	Friend string `json:"friend,omitzero"`
	Result string `json:"result,omitzero"`
}

var resultNames = []string{replay.Unfinished: "", replay.Won: "won", replay.Lost: "lost", replay.Drawn: "drawn"}

func (m Meeting) file() meetingFile {
	return meetingFile{m.Deal.Fragment(), m.Friend, resultNames[m.Result]}
}

func (f meetingFile) meeting(catalog replay.Catalog) (Meeting, error) {
	script, err := catalog.ParseScript(f.Link)
	friend := replay.TidyName(f.Friend)
	result := slices.Index(resultNames, f.Result)
	switch {
	case err != nil:
		return Meeting{}, err
	case script.Seed == "":
		return Meeting{}, Error{Problem: NoSeed}
	case result < 0 || (friend == "") != (f.Result == ""):
		return Meeting{}, Error{Problem: BadRace}
	}
	return Meeting{script.Deal(), friend, replay.Result(result)}, nil
}

func (m Meeting) record() (key, line string) {
	file := m.file()
	line = metPrefix + strings.Join([]string{file.Link, file.Result, file.Friend}, "\t")
	_, isDaily := replay.DailyDate(m.Deal.Seed)
	prefix := dealPrefixOf(m.Deal) + metPrefix
	switch {
	case m.Friend != "":
		prefix = racePrefix
	case isDaily: // It is read with the attempts, so that none is offered on cards that are known.
		prefix = dailyPrefix + metPrefix
	}
	return prefix + strconv.FormatUint(hash(line), 36), line
}

// meeting reads a record's value, after its prefix.
func (p *Parser) meeting(text string) (Meeting, error) {
	link, rest, _ := strings.Cut(text, "\t")
	result, friend, _ := strings.Cut(rest, "\t")
	return meetingFile{link, friend, result}.meeting(p.catalog)
}

// meetingsBesides lists each meeting once, leaving out those that are known.
func meetingsBesides(known, meetings []Meeting) (others []Meeting) {
	listed := map[Meeting]bool{}
	for _, m := range known {
		listed[m] = true
	}
	for _, m := range meetings {
		if !listed[m] {
			listed[m] = true
			others = append(others, m)
		}
	}
	return others
}

// MarkWatched records that the player has seen someone else play a deal. A game of that deal that
// is waiting in a slot becomes practice or, if it is a daily attempt that has not begun, goes.
func (s *Store) MarkWatched(deal replay.Script) {
	s.History.wait(Meeting{Deal: deal}.record())
	for _, c := range s.Slots.all() {
		g := c.game
		switch {
		case g.Deal() != deal || g.Over():
		case g.Daily && !g.Begun():
			s.Slots.write(g.Slot(), Entry{}, Entry{})
		default:
			g.Seen = true
			s.Slots.Save(g)
		}
	}
}

// AddRace records how the player did against a named friend, unless that deal has been counted between them.
func (h *History) AddRace(race Meeting) {
	counted := slices.ContainsFunc(h.met, func(known Meeting) bool {
		return known.Deal == race.Deal && strings.EqualFold(known.Friend, race.Friend)
	})
	if !counted {
		now, _ := h.now()
		h.met = append(h.met, race)
		h.wait(race.record())
		h.advance(now)
	}
}

// Races lists the meetings with friends, without waiting for the database.
func (h *History) Races() []Meeting {
	return slices.DeleteFunc(slices.Clone(h.met), func(m Meeting) bool { return m.Friend == "" })
}
