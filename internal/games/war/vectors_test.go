package war

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"cardtable/internal/card"

	"github.com/google/go-cmp/cmp"
)

type vector struct {
	Link, Ending                 string
	Deal                         [2][]string
	Flips, Battles, Ties, Winner int
	Steps                        []step
}

type step struct {
	Up    [2]string
	Hands [2]int
	Pool  int
}

func playLink(t *testing.T, link string) vector {
	t.Helper()
	keys, err := url.ParseQuery(link)
	if err != nil {
		t.Fatal(err)
	}
	options := Default()
	options.Ordered = keys.Get("pickup") == "ordered"
	for key, option := range map[string]*int{"ranks": &options.Ranks, "suits": &options.Suits, "down": &options.Down} {
		if n, err := strconv.Atoi(keys.Get(key)); err == nil {
			*option = n
		}
	}
	g := New(options, card.Seed(keys.Get("seed")))
	v := vector{Link: link}
	for player := range g.hands {
		for i := range g.Count(player) {
			v.Deal[player] = append(v.Deal[player], g.hands[player].at(i).String())
		}
	}
	for out, err := g.Flip(); err == nil; out, err = g.Flip() {
		s := step{Up: [2]string{out.Up[0].String(), out.Up[1].String()}, Hands: [2]int{g.Count(0), g.Count(1)}}
		if out.Taker == NoOne {
			s.Pool = out.Pool
		}
		v.Steps = append(v.Steps, s)
	}
	tally := g.Tally()
	v.Flips, v.Battles, v.Ties = tally.Flips, tally.Battles, tally.Ties
	v.Winner, v.Ending = g.Winner()+1, g.Ending().String()
	return v
}

func TestVectors(t *testing.T) {
	paths, _ := filepath.Glob("testdata/war-*.json")
	if len(paths) != 5 {
		t.Fatalf("found %d vectors", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want vector
			text, err := os.ReadFile(path)
			if err == nil {
				err = json.Unmarshal(text, &want)
			}
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, playLink(t, want.Link)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
