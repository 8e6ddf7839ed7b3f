package partytable

import (
	"math"
	"testing"

	"cardtable/internal/sim"
)

// The reference figures come from two separate implementations, over 100,000 games each.
func TestPassThePotMatchesItsReferenceFigures(t *testing.T) {
	const games = 10_000
	for _, want := range []struct {
		seats    Rules
		peopleAs string
		wins     []float64
		guesses  float64 // 0 where the references give none
	}{
		{"pn", "normal", []float64{0.507, 0.493}, 0},
		{"pe", "normal", []float64{0.694, 0.306}, 55.9},
		{"pn", "hard", []float64{0.706, 0.294}, 61.5},
		{"penh", "normal", []float64{0.167, 0.153, 0.268, 0.412}, 84.6},
		{"pnnnnn", "normal", []float64{0.17, 0.17, 0.17, 0.17, 0.17, 0.155}, 101.3},
	} {
		trial := Simulation.Trial(want.seats, want.peopleAs)
		stats := sim.Run{Trial: trial, Seed: sim.DefaultSeed, Games: games, Workers: 2}.Play()
		for seat, share := range want.wins {
			got := float64(stats.Wins[seat]) / games
			standardError := math.Sqrt(share * (1 - share) / games)
			if math.Abs(got-share) > 4*standardError {
				t.Errorf("%s as %s: seat %d wins %.3f, want %.3f", want.seats, want.peopleAs, seat+1, got, share)
			}
		}
		guesses := stats.Figure("guesses")
		if want.guesses != 0 && math.Abs(guesses.Mean()-want.guesses) > 2*guesses.Margin() {
			t.Errorf("%s as %s: %.1f guesses, want %.1f", want.seats, want.peopleAs, guesses.Mean(), want.guesses)
		}
	}
}
