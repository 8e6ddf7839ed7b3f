package version1

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

var (
	errDamaged   = errors.New("damaged data")
	unescapeName = strings.NewReplacer("%25", "%", "%7C", "|", "%0A", "\n")
)

// parseGame reads a line, and checks it by playing it.
//
//	id|started|date|elapsed|marks|moves|rules|opponent|seed|guesses|name 1|name 2
func parseGame(line string) (save.Entry, error) {
	f := strings.Split(line, "|")
	if len(f) != 12 || f[4] == "" {
		return save.Entry{}, errDamaged
	}
	started, startedErr := strconv.ParseInt(f[1], 10, 64)
	elapsed, elapsedErr := strconv.ParseUint(f[3], 10, 43)
	moves, movesErr := strconv.ParseUint(f[5], 10, 17)
	script, rulesErr := replay.ParseScript(f[6])
	if cmp.Or(startedErr, elapsedErr, movesErr, rulesErr) != nil {
		return save.Entry{}, errDamaged
	}
	script.Seed, script.Moves = card.Seed(f[8]), unpackMoves(f[9], int(moves))
	// Version 1 imported opponents and half-made flips that no game can have.
	if opponent := replay.Opponent(f[7]); script.Rules.Traits().Allow(opponent) {
		script.Opponent = opponent
	}
	marked := func(mark string) bool { return strings.Contains(f[4][1:], mark) }
	g := save.Entry{
		Script: script, ID: f[0], Started: started, Date: replay.Date(f[2]), Elapsed: time.Duration(elapsed) * time.Millisecond,
		Names:   [2]string{unescapeName.Replace(f[10]), unescapeName.Replace(f[11])},
		Coached: marked("c"), Daily: marked("D"), Turned: [2]bool{marked("1"), marked("2")},
	}
	if !g.CanBeHalfMade() {
		g.Turned = [2]bool{}
	}
	g, err := save.Judge(g.EndedAtStart())
	if err != nil || len(g.Moves) != int(moves) || f[4][0] != "uwld"[g.Result] {
		return save.Entry{}, errDamaged
	}
	return g, nil
}

// unpackMoves reads guesses that are stored six to a digit, lowest bit first,
// with 1 for higher. Flips have no digits, since they are all alike.
func unpackMoves(packed string, count int) string {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	if packed == "" {
		return strings.Repeat(string(replay.Flip), count)
	}
	guesses := make([]byte, min(count, 6*len(packed)))
	for i := range guesses {
		guesses[i] = "lh"[strings.IndexByte(digits, packed[i/6])>>(i%6)&1]
	}
	return string(guesses)
}

// parseSettings reads what it can, and reports whether that was every line.
func parseSettings(body string) (c save.Chosen, whole bool) {
	switches := map[string]*bool{
		"muted": &c.Muted, "coach": &c.Coach, "fourColour": &c.FourColour, "noLetterKeys": &c.NoLetterKeys, "stopAtWar": &c.StopAtWar,
	}
	whole = true
	for line := range strings.SplitSeq(body, "\n") {
		name, text, _ := strings.Cut(line, "=")
		switch speed, _ := strconv.Atoi(text); {
		case switches[line] != nil:
			*switches[line] = true
		case name == "table" && (text == "" || save.Slot(text).Kind() != ""):
			c.Table = save.Slot(text)
		case name == "theme" && save.Settings{Theme: text}.Valid():
			c.Theme = text
		case name == "speed" && save.Settings{Speed: speed}.Valid():
			c.Speed = speed
		default:
			whole = false
		}
	}
	return c, whole
}
