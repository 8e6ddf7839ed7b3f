package save_test

import (
	"strings"
	"testing"

	"cardtable/internal/replay"
	. "cardtable/internal/save"
)

func TestATallyFollowsTheScoreOnlyOnceASeatHasWon(t *testing.T) {
	for tally, ending := range map[replay.Tally]string{
		{}:        "\t0\t\"\"\t\"\"",
		{2, 0, 1}: "\t0,2,0,1\t\"\"\t\"\"",
	} {
		g := game(1, "game=party&seats=ppe&seed=x&moves=h")
		g.Tally = tally
		if !strings.HasSuffix(g.Line(), ending) {
			t.Errorf("%q does not end in %q", g.Line(), ending)
		}
		read, err := NewParser(catalog).Line(g.Line())
		if err != nil || read != g {
			t.Errorf("got %+v, %v; want %+v", read, err, g)
		}
	}
}

func TestALineWithABadTallyIsRefused(t *testing.T) {
	const seated = "game=party&seats=pp&seed=x"
	for _, bad := range []struct{ link, score string }{
		{seated, "0,"},
		{seated, "0,1"},
		{seated, "0,1,1,1"},
		{seated, "0,1,-1"},
		{seated, "0,1,x"},
		{seated, "0,1,1000000"},
		{"players=2&seed=x", "0,1,1"},
	} {
		line := strings.Replace(game(1, bad.link).Line(), "\t0\t\"", "\t"+bad.score+"\t\"", 1)
		if _, err := NewParser(catalog).Line(line); err == nil {
			t.Errorf("%q was read", line)
		}
	}
}
