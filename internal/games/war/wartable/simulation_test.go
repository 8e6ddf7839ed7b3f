package wartable

import (
	"testing"

	"cardtable/internal/games/war"
	"cardtable/internal/sim/simtest"
)

func TestWarMatchesTheReference(t *testing.T) {
	stats := simtest.Play(Trial(war.Default()))
	simtest.CheckMean(t, "battles", stats.Figure("battles"), 271.1, 0.05, 400_000)
	simtest.CheckMean(t, "flips", &stats.Moves, 288.1, 0.05, 400_000)
	simtest.CheckMean(t, "ties", &stats.Ties, 17.1, 0.05, 400_000)
	simtest.CheckMedian(t, "flips", &stats.Moves, 218)

	// Published in Results.md of github.com/kevinabrandon/kbWar.
	simtest.CheckMean(t, "published battles", stats.Figure("battles"), 270.6, 0.05, 1_000_000)
	simtest.CheckMean(t, "published wars", &stats.Ties, 16.9, 0.05, 1_000_000)
}

func TestWarOptionsMatchTheReference(t *testing.T) {
	twoDown, ordered := war.Default(), war.Default()
	twoDown.Down, ordered.Ordered = 2, true
	simtest.CheckMean(t, "down=2", simtest.Play(Trial(twoDown)).Figure("battles"), 349, 0.5, 30_000)
	simtest.CheckMean(t, "pickup=ordered", simtest.Play(Trial(ordered)).Figure("battles"), 188, 0.5, 30_000)
	simtest.CheckMedian(t, "ranks=7", &simtest.Play(Trial(war.Quick())).Moves, 42)
}

func BenchmarkWar(b *testing.B) { simtest.Benchmark(b, Trial(war.Default())) }
