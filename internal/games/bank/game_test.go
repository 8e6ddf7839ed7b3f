package bank

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardtable/internal/card"
	"cardtable/internal/guessing/banking"

	"github.com/google/go-cmp/cmp"
)

type step struct {
	Move, Result, Showing string
	Pot, Banked           int
	Odds                  [3]int `json:"unseen_higher_lower_same"`
}

func stepOf(v View) step {
	odds := v.Odds()
	return step{
		Showing: v.Showing.String(),
		Pot:     v.Pot,
		Banked:  v.Banked,
		Odds:    [3]int{odds.Higher, odds.Lower, odds.Same},
	}
}

func TestVectors(t *testing.T) {
	paths, _ := filepath.Glob("testdata/bank-*.json")
	if len(paths) != 3 {
		t.Fatalf("found %d vectors", len(paths))
	}
	for _, path := range paths {
		var vector struct {
			Link, Moves string
			Level       Level
			Total       int
			Steps       []step
		}
		text, err := os.ReadFile(path)
		if err = errors.Join(err, json.Unmarshal(text, &vector)); err != nil {
			t.Fatal(err)
		}
		seed := card.Seed(strings.TrimPrefix(vector.Link, "game=bank&seed="))
		g := New(seed)
		played := []step{stepOf(g.View())}
		for _, letter := range []byte(vector.Moves) {
			out, err := g.Move(banking.Move(letter))
			if err != nil {
				t.Fatal(err)
			}
			s := stepOf(out.After)
			s.Move, s.Result = out.Move.String(), out.Verdict.String()
			played = append(played, s)
		}
		if diff := cmp.Diff(vector.Steps, played); diff != "" {
			t.Error(path, diff)
		}
		if moves, total := vector.Level.Play(seed); moves != vector.Moves || total != vector.Total {
			t.Errorf("%s: the level plays %s for %d", path, moves, total)
		}
	}
}

func TestAnyPlayKeepsTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		seed := card.RandomSeed(random)
		g, cards := New(seed), Follow(seed, strings.Repeat("h", Guesses))
		for !g.View().Over() {
			before, move := g.View(), banking.Move("hlbx"[random.IntN(4)])
			out, err := g.Move(move)
			v := g.View()
			switch refused := move == 'x' || move == banking.Bank && before.Pot == 0; {
			case refused != (err != nil), refused && v != before:
				t.Fatalf("%c on %+v: %v", move, before, err)
			case v.Showing != cards[v.Guesses].Showing:
				t.Fatal("a choice changed the cards")
			case v.Pot != v.Run*(v.Run+1)/2, v.Banked < before.Banked, v.Odds().Total() != v.Left():
				t.Fatalf("%+v after %+v", v, before)
			case err == nil && out.Verdict == banking.Banked && v.Worth() != before.Worth():
				t.Fatalf("banking changed the worth: %+v", out)
			}
		}
		if _, err := g.Move(banking.Higher); !errors.Is(err, ErrOver) || g.View().Pot != 0 {
			t.Fatalf("at the end: %v, %+v", err, g.View())
		}
	}
}

func TestStarsAreForMatchingEachLevelAndRise(t *testing.T) {
	// On this deal the weakest level makes the most.
	want := []Star{{Hard, 22, true}, {Normal, 24, true}, {Easy, 32, false}}
	if got := Stars("v5", 24); !slices.Equal(got, want) {
		t.Errorf("stars: %+v", got)
	}
	if Stars("v5", 23)[1].Earned {
		t.Error("a star for one point less than its target")
	}
}
