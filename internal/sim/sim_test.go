package sim

import (
	"math"
	"runtime"
	"testing"

	"cardtable/internal/games/bank"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/war"

	"github.com/google/go-cmp/cmp"
)

const referenceGames = 20_000

func reference(trial Trial) *Stats {
	return Run{Trial: trial, Seed: "reference", Games: referenceGames, Workers: 2}.Play()
}

// checkMean allows three standard errors of the difference between the two
// samples, and the rounding of the reference.
func checkMean(t *testing.T, name string, h *Histogram, want, rounding float64, theirGames int) {
	t.Helper()
	standardError := h.Margin() / 1.96 * math.Sqrt(1+float64(h.Games())/float64(theirGames))
	if allowed := 3*standardError + rounding; math.Abs(h.Mean()-want) > allowed {
		t.Errorf("%s: mean %.2f, want %v ± %.2f", name, h.Mean(), want, allowed)
	}
}

// checkMedian allows 1.5 percentiles, which is about three standard errors.
func checkMedian(t *testing.T, name string, h *Histogram, want int) {
	t.Helper()
	if want < h.Percentile(48.5) || want > h.Percentile(51.5) {
		t.Errorf("%s: median %d, want %d", name, h.Percentile(50), want)
	}
}

// The reference figures are from a separate implementation of the rules.
func TestHiLoMatchesTheReference(t *testing.T) {
	counter := reference(HiLo(hilo.Default(), hilo.Counter))
	checkMean(t, "counter", &counter.Moves, 54.2, 0.05, 200_000)
	checkMedian(t, "counter", &counter.Moves, 42)

	middle := reference(HiLo(hilo.Default(), hilo.Middle))
	checkMean(t, "middle", &middle.Moves, 56.0, 0.05, 200_000)
	checkMedian(t, "middle", &middle.Moves, 43)
}

func TestWarMatchesTheReference(t *testing.T) {
	stats := reference(War(war.Default()))
	checkMean(t, "battles", &stats.Battles, 271.1, 0.05, 400_000)
	checkMean(t, "flips", &stats.Moves, 288.1, 0.05, 400_000)
	checkMean(t, "ties", &stats.Ties, 17.1, 0.05, 400_000)
	checkMedian(t, "flips", &stats.Moves, 218)

	// Published in Results.md of github.com/kevinabrandon/kbWar.
	checkMean(t, "published battles", &stats.Battles, 270.6, 0.05, 1_000_000)
	checkMean(t, "published wars", &stats.Ties, 16.9, 0.05, 1_000_000)
}

func TestWarOptionsMatchTheReference(t *testing.T) {
	twoDown, ordered := war.Default(), war.Default()
	twoDown.Down, ordered.Ordered = 2, true
	checkMean(t, "down=2", &reference(War(twoDown)).Battles, 349, 0.5, 30_000)
	checkMean(t, "pickup=ordered", &reference(War(ordered)).Battles, 188, 0.5, 30_000)
	checkMedian(t, "ranks=7", &reference(War(war.Quick())).Moves, 42)
}

func TestResultDependsOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	short := hilo.Options{Players: 2, Points: 1}
	for name, trial := range map[string]Trial{"war": War(war.Quick()), "coin": HiLo(short, hilo.Coin)} {
		run := Run{Trial: trial, Seed: "a", Games: 4*batchSize + 7, Workers: 1}
		want := run.Play()
		if want.Moves.Games() != run.Games {
			t.Errorf("%s: played %d games of %d", name, want.Moves.Games(), run.Games)
		}
		for _, run.Workers = range []int{2, 3, 16} {
			if diff := cmp.Diff(want, run.Play(), cmp.AllowUnexported(Histogram{})); diff != "" {
				t.Errorf("%s on %d workers:\n%s", name, run.Workers, diff)
			}
		}
		if run.Seed = "b"; run.Play().Moves.Mean() == want.Moves.Mean() {
			t.Errorf("%s: another seed gave the same mean", name)
		}
	}
}

func TestASampleIsARunInSteps(t *testing.T) {
	sample := Sample{Trial: War(war.Quick()), Games: 600}
	for sample.Step() {
	}
	if diff := cmp.Diff(Run{Trial: sample.Trial, Seed: DefaultSeed, Games: 600}.Play(), &sample.Stats, cmp.AllowUnexported(Histogram{})); diff != "" {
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

func benchmark(b *testing.B, trial Trial) {
	b.ReportAllocs()
	Run{Trial: trial, Seed: DefaultSeed, Games: b.N, Workers: runtime.GOMAXPROCS(0)}.Play()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}

func BenchmarkWar(b *testing.B)  { benchmark(b, War(war.Default())) }
func BenchmarkHiLo(b *testing.B) { benchmark(b, HiLo(hilo.Default(), hilo.Counter)) }

// The reference figures come from two separate implementations of Bank It.
func TestBankItMatchesItsReferenceFigures(t *testing.T) {
	const games = 20_000
	for level, want := range map[bank.Level]struct{ total, betterWins float64 }{
		bank.Easy: {36.9, 0.90}, bank.Normal: {48.9, 0}, bank.Hard: {60.8, 0.76},
	} {
		stats := Run{Trial: Bank(level), Seed: DefaultSeed, Games: games, Workers: 2}.Play()
		wins, losses := float64(stats.Wins[0])/games, float64(stats.Wins[1])/games
		if math.Abs(stats.Totals.Mean()-want.total) > 2*stats.Totals.Margin()+0.05 || math.Abs(max(wins, losses)-want.betterWins) > 0.015 {
			t.Errorf("%s: mean %.2f, wins %.3f, losses %.3f; want %+v", level, stats.Totals.Mean(), wins, losses, want)
		}
	}
}
