package sim

import (
	"math"
	"strconv"
	"testing"

	"cardtable/internal/card"

	"github.com/google/go-cmp/cmp"
)

// dice is a trial that counts a little of everything.
func dice(seed card.Seed, stats *Stats) {
	roll := seed.Stream("dice").IntN(6)
	stats.Moves.Add(roll)
	stats.Figure("double").Add(2 * roll)
	stats.AddEnding(strconv.Itoa(roll), 1)
	stats.Wins[roll]++
}

func TestResultDependsOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	run := Run{Trial: dice, Seed: "a", Games: 4*batchSize + 7, Workers: 1}
	want := run.Play()
	if want.Moves.Games() != run.Games || want.Figure("double").Games() != run.Games || len(want.Endings) != 6 {
		t.Errorf("%d games came to %+v", run.Games, want)
	}
	for _, run.Workers = range []int{2, 3, 16} {
		if diff := cmp.Diff(want, run.Play(), cmp.AllowUnexported(Histogram{})); diff != "" {
			t.Errorf("on %d workers:\n%s", run.Workers, diff)
		}
	}
	run.Seed = "b"
	if run.Play().Moves.Mean() == want.Moves.Mean() {
		t.Error("another seed gave the same mean")
	}
}

func TestASampleIsARunInSteps(t *testing.T) {
	sample := Sample{Trial: dice, Games: 600}
	for sample.Step() {
	}
	whole := Run{Trial: dice, Seed: DefaultSeed, Games: 600}.Play()
	if diff := cmp.Diff(whole, &sample.Stats, cmp.AllowUnexported(Histogram{})); diff != "" {
		t.Error(diff)
	}
}

func TestHistogram(t *testing.T) {
	var h Histogram
	if h.Mean() != 0 || h.Margin() != 0 || h.Percentile(50) != 0 || h.ShareAbove(0) != 0 {
		t.Error("an empty histogram has figures other than 0")
	}
	for _, length := range []int{9, 2, 4, 4, 4, 5, 5, 7} {
		h.Add(length)
	}
	for p, want := range map[float64]int{0: 2, 12.5: 2, 13: 4, 50: 4, 51: 5, 100: 9} {
		if got := h.Percentile(p); got != want {
			t.Errorf("Percentile(%v) = %d, want %d", p, got, want)
		}
	}
	if h.Mean() != 5 || h.ShareAbove(5) != 0.25 || math.Abs(h.Margin()-1.4816) > 0.0001 {
		t.Errorf("mean %v ± %v, share above 5 %v", h.Mean(), h.Margin(), h.ShareAbove(5))
	}
}
