package save

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"cardtable/internal/replay"
)

// The keys of the database start with one of these, and so do the values of the last two.
const (
	dealPrefix    = "deal:"  // and then the seed, so that one deal's past can be read alone
	dailyPrefix   = "daily:" // apart, so that the streak need not read every game
	racePrefix    = "race:"  // apart, for the friends' scores
	retiredPrefix = "retired:"
	asidePrefix   = "aside:"
)

// metPrefix starts the value of a Meeting.
const metPrefix = "met:"

// An Archive is what the database holds.
type Archive struct {
	Games    []Entry // oldest first
	Met      []Meeting
	SetAside []Aside
}

// An Aside is a value that this release cannot read, because it is damaged or from a newer release.
type Aside struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// These keys say that an Aside was a record of the database, or an entry of a backup's history.
const (
	fromDatabase = "database"
	fromHistory  = "history"
)

func (a Aside) record() (key, line string) {
	line = asidePrefix + strconv.Quote(a.Key) + "\t" + strconv.Quote(a.Value)
	return asidePrefix + strconv.FormatUint(hash(line), 36), line
}

// record is a game's key and value. The key ends with a hash of the value, so no
// write, by any tab or release, ever changes a record.
func (g Entry) record() (key, line string) {
	if g.Retired != "" {
		return retiredPrefix + g.Retired, retiredPrefix + g.group() + " " + g.Retired
	}
	line = g.Line()
	return g.keyPrefix() + "3-" + strconv.FormatUint(hash(line), 36), line
}

// keyPrefix starts the key of every record of the game.
func (g Entry) keyPrefix() string {
	if g.Daily {
		return dailyPrefix + g.ID + ":"
	}
	return dealPrefixOf(g.Script) + g.ID + ":"
}

func dealPrefixOf(script replay.Script) string { return dealPrefix + string(script.Seed) + ":" }

// add reads the value of a record. One that this release cannot read counts as set aside.
func (a *Archive) add(line string, parser *Parser) {
	if err := a.parse(line, parser); err != nil && line != "" {
		a.addAside(parseAside(line), parser)
	}
}

// addAside takes back a game that was set aside by a release that did not have its kind.
func (a *Archive) addAside(aside Aside, parser *Parser) {
	g, err := aside.game(parser)
	if err == nil {
		a.Games = append(a.Games, g)
	} else if !slices.Contains(a.SetAside, aside) {
		a.SetAside = append(a.SetAside, aside)
	}
}

func (a Aside) game(parser *Parser) (Entry, error) {
	switch a.Key {
	case fromDatabase:
		g, err := parser.Line(a.Value)
		if err != nil {
			return Entry{}, err
		}
		return Check(g)
	case fromHistory:
		var file gameFile
		if err := json.Unmarshal([]byte(a.Value), &file); err != nil {
			return Entry{}, err
		}
		return file.pastEntry(parser.catalog)
	}
	return Entry{}, errDamaged
}

func (a *Archive) parse(line string, parser *Parser) error {
	if retired, ok := strings.CutPrefix(line, retiredPrefix); ok {
		games, err := parser.Retired(retired)
		a.Games = append(a.Games, games...)
		return err
	}
	if text, ok := strings.CutPrefix(line, metPrefix); ok {
		meeting, err := parser.meeting(text)
		if err == nil {
			a.Met = append(a.Met, meeting)
		}
		return err
	}
	g, err := parser.Line(line)
	if err == nil {
		a.Games = append(a.Games, g)
	}
	return err
}

func parseAside(line string) Aside {
	quotedKey, quotedValue, _ := strings.Cut(strings.TrimPrefix(line, asidePrefix), "\t")
	key, keyErr := strconv.Unquote(quotedKey)
	value, valueErr := strconv.Unquote(quotedValue)
	if keyErr != nil || valueErr != nil {
		return Aside{fromDatabase, line}
	}
	return Aside{key, value}
}
