package hilo

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"cardtable/internal/card"
	"cardtable/internal/guessing"

	"github.com/google/go-cmp/cmp"
)

type step struct {
	Guess, Turned, Result string
	Shuffled              bool
	PCards                [][]string
	PCurrentCard          []int `json:"pCurrent_card"`
	PScore                []int
	TopCard               int `json:"top_card"`
	Turn                  int
	Odds                  [3]int `json:"unseen_higher_lower_same"`
}

func stateOf(g *Game) step {
	odds := g.View().Odds()
	s := step{TopCard: g.topCard, Turn: g.Turn() + 1, Odds: [3]int{odds.Higher, odds.Lower, odds.Same}}
	for _, p := range g.players[:g.options.Players] {
		var row []string
		for _, c := range p.pCards {
			row = append(row, c.String())
		}
		s.PCards = append(s.PCards, row)
		s.PCurrentCard = append(s.PCurrentCard, p.pCurrentCard)
		s.PScore = append(s.PScore, p.pScore)
	}
	return s
}

func dealLink(t *testing.T, link string) *Game {
	t.Helper()
	keys, err := url.ParseQuery(link)
	if err != nil {
		t.Fatal(err)
	}
	options := Default()
	options.AceHigh, options.TieIsMiss = keys.Get("ace") == "high", keys.Get("tie") == "miss"
	for key, option := range map[string]*int{"players": &options.Players, "points": &options.Points} {
		if n, err := strconv.Atoi(keys.Get(key)); err == nil {
			*option = n
		}
	}
	return New(options, card.Seed(keys.Get("seed")))
}

func TestVectors(t *testing.T) {
	paths, _ := filepath.Glob("testdata/hilo-*.json")
	if len(paths) != 7 {
		t.Fatalf("found %d vectors", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var vector struct {
				Link, Moves string
				Winner      int
				Steps       []step
			}
			text, err := os.ReadFile(path)
			if err == nil {
				err = json.Unmarshal(text, &vector)
			}
			if err != nil {
				t.Fatal(err)
			}
			g := dealLink(t, vector.Link)
			played := []step{stateOf(g)}
			for _, letter := range []byte(vector.Moves) {
				out, err := g.Guess(guessing.Guess(letter))
				if err != nil {
					t.Fatal(err)
				}
				s := stateOf(g)
				s.Guess, s.Turned = out.Guess.String(), out.Turned.String()
				s.Result, s.Shuffled = out.Verdict.String(), out.Shuffled
				played = append(played, s)
			}
			if diff := cmp.Diff(vector.Steps, played); diff != "" {
				t.Error(diff)
			}
			if !g.Over() || g.Turn()+1 != vector.Winner {
				t.Errorf("over %v, winner %d; want winner %d", g.Over(), g.Turn()+1, vector.Winner)
			}
		})
	}
}
