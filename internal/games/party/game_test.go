package party

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"cardtable/internal/card"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"

	"github.com/google/go-cmp/cmp"
)

// A vector is a whole game from testdata. Its seats count from 1.
type vector struct {
	Link, Moves     string
	PeoplePlayAs    string `json:"people_play_as"`
	Guesses, Winner int
	Steps           []step
}

type step struct {
	Move, Result, Showing string
	Seat, Pot, Turn       int
	Banks                 []int
	Shuffled              bool
	Odds                  [3]int `json:"unseen_higher_lower_same"`
}

func stepOf(v View) step {
	odds := v.Question().Odds()
	return step{
		Showing: v.Showing.String(),
		Pot:     v.Pot,
		Turn:    v.Turn + 1,
		Banks:   v.Banks[:v.Seats],
		Odds:    [3]int{odds.Higher, odds.Lower, odds.Same},
	}
}

func stepAfter(out Outcome) step {
	s := stepOf(out.After)
	s.Seat = out.Seat() + 1
	s.Move = out.Move.String()
	s.Result = out.Verdict.String()
	s.Shuffled = out.Reshuffled()
	if out.After.Over() {
		s.Result = "win"
	}
	return s
}

func readVector(t *testing.T, path string) (v vector, seats Seats, seed card.Seed) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &v); err != nil {
		t.Fatal(err)
	}
	link, err := url.ParseQuery(v.Link)
	if err != nil {
		t.Fatal(err)
	}
	return v, Seats(link.Get("seats")), card.Seed(link.Get("seed"))
}

func TestVectors(t *testing.T) {
	paths, _ := filepath.Glob("testdata/party-*.json")
	if len(paths) != 3 {
		t.Fatalf("found %d vectors", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, seats, seed := readVector(t, path)
			g := New(len(seats), seed)
			got := vector{Link: want.Link, PeoplePlayAs: want.PeoplePlayAs, Steps: []step{stepOf(g.View())}}
			for !g.View().Over() {
				level := seats.At(g.View().Turn)
				if level == Person {
					level = Player(want.PeoplePlayAs[0])
				}
				out, err := g.Move(level.Choose(g.View()))
				if err != nil {
					t.Fatal(err)
				}
				got.Moves += string(out.Move)
				got.Steps = append(got.Steps, stepAfter(out))
			}
			got.Guesses = g.View().Guesses
			got.Winner = g.View().Turn + 1
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// playAtRandom plays seeded games in which a seat may try any move, and shows each legal one to check.
func playAtRandom(t *testing.T, check func(Outcome)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		g := New(MinSeats+random.IntN(MaxSeats-MinSeats+1), card.RandomSeed(random))
		guessedRight := false
		for !g.View().Over() {
			before := g.View()
			move := banking.Move("hlbx"[random.IntN(4)])
			var want error
			switch {
			case move == 'x':
				want = ErrBadMove
			case move == banking.Bank && !guessedRight:
				want = ErrTooEarly
			}
			out, err := g.Move(move)
			if !errors.Is(err, want) || err != nil && g.View() != before {
				t.Fatalf("%c on %+v: %v, want %v and no change", move, before, err, want)
			}
			if err == nil {
				guessedRight = out.Verdict == banking.Right
				check(out)
			}
		}
		if _, err := g.Move(banking.Higher); !errors.Is(err, ErrOver) {
			t.Fatalf("a move after the end: %v", err)
		}
	}
}

func TestEachVerdictMovesThePotAndTheTurn(t *testing.T) {
	playAtRandom(t, func(out Outcome) {
		before := out.Before
		grown := before.Pot + before.Run + 1
		type effect struct {
			pot, banked, lost int
			passes, over      bool
		}
		want := effect{lost: before.Pot, passes: true}
		switch {
		case out.Verdict == banking.Banked:
			want = effect{pot: before.Pot, banked: before.Pot, passes: true}
		case out.Verdict == banking.Right && before.Banks[before.Turn]+grown >= Goal:
			want = effect{banked: grown, over: true}
		case out.Verdict == banking.Right:
			want = effect{pot: grown}
		}
		after := out.After
		got := effect{after.Pot, out.Banked(), out.Lost(), out.Passes(), after.Over()}
		if got != want || after.Pot != after.Run*(after.Run+1)/2 {
			t.Fatalf("%+v came to %+v, want %+v", out, got, want)
		}
		if out.Passes() && after.Turn != (before.Turn+1)%before.Seats {
			t.Fatalf("the turn skipped a seat: %+v", out)
		}
		after.Banks[out.Seat()] = before.Banks[out.Seat()]
		if after.Banks != before.Banks {
			t.Fatalf("another seat's bank changed: %+v", out)
		}
	})
}

func TestNoCardComesTwiceBetweenShuffles(t *testing.T) {
	var turned []card.Card
	reshuffles := 0
	playAtRandom(t, func(out Outcome) {
		if out.Before.Guesses == 0 {
			turned = []card.Card{out.Before.Showing}
		}
		if out.Move != banking.Bank {
			if slices.Contains(turned, out.After.Showing) {
				t.Fatalf("%s came again after %v", out.After.Showing, turned)
			}
			turned = append(turned, out.After.Showing)
		}
		if out.Reshuffled() != (len(turned) == guessing.DeckSize && !out.After.Over()) {
			t.Fatalf("after %d cards: %+v", len(turned), out)
		}
		if out.Reshuffled() {
			reshuffles++
			turned = []card.Card{out.After.Showing}
		}
		left := guessing.DeckSize - len(turned)
		if out.After.Left != left || out.After.Question().Odds().Total() != left {
			t.Fatalf("%d cards are left, but the view is %+v", left, out.After)
		}
	})
	if reshuffles == 0 {
		t.Error("no game reached the end of the deck")
	}
}

func TestEqualBanksShareAPlace(t *testing.T) {
	v := View{Seats: 5, Banks: [MaxSeats]int{30, 104, 30, 0, 55}}
	for seat, want := range []int{3, 1, 3, 5, 2} {
		if got := v.Place(seat); got != want {
			t.Errorf("seat %d is placed %d, want %d", seat, got, want)
		}
	}
}

func TestHardKeepsAPotOnWhichItsNeighbourCouldWin(t *testing.T) {
	v := View{Seats: 2, Pot: 10, Run: 4, OwnRun: 1, Showing: 6} // The Seven of clubs.
	v.Seen.Add(v.Showing)
	for neighbour, want := range map[int]banking.Move{84: banking.Bank, 85: banking.Higher} {
		v.Banks[1] = neighbour
		if got := Hard.Choose(v); got != want {
			t.Errorf("beside a bank of %d, Hard says %s, want %s", neighbour, got, want)
		}
	}
}

func BenchmarkGame(b *testing.B) {
	for b.Loop() {
		g := New(len(DefaultSeats), "bench")
		for !g.View().Over() {
			if _, err := g.Move(Hard.Choose(g.View())); err != nil {
				b.Fatal(err)
			}
		}
	}
}
