// Package simtest compares a game's simulation with reference figures.
package simtest

import (
	"math"
	"runtime"
	"testing"

	"cardtable/internal/sim"
)

// Play plays enough games to compare with reference figures.
func Play(trial sim.Trial) *sim.Stats {
	return sim.Run{Trial: trial, Seed: "reference", Games: 20_000, Workers: 2}.Play()
}

// CheckMean allows three standard errors of the difference between the two
// samples, and the rounding of the reference.
func CheckMean(t *testing.T, name string, h *sim.Histogram, want, rounding float64, theirGames int) {
	t.Helper()
	standardError := h.Margin() / 1.96 * math.Sqrt(1+float64(h.Games())/float64(theirGames))
	allowed := 3*standardError + rounding
	if math.Abs(h.Mean()-want) > allowed {
		t.Errorf("%s: mean %.2f, want %v ± %.2f", name, h.Mean(), want, allowed)
	}
}

// CheckMedian allows 1.5 percentiles, which is about three standard errors.
func CheckMedian(t *testing.T, name string, h *sim.Histogram, want int) {
	t.Helper()
	if want < h.Percentile(48.5) || want > h.Percentile(51.5) {
		t.Errorf("%s: median %d, want %d", name, h.Percentile(50), want)
	}
}

// Benchmark reports games a second on every core.
func Benchmark(b *testing.B, trial sim.Trial) {
	b.ReportAllocs()
	sim.Run{Trial: trial, Seed: sim.DefaultSeed, Games: b.N, Workers: runtime.GOMAXPROCS(0)}.Play()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}
