package hilotable

import (
	"testing"

	"cardtable/internal/games/hilo"
	"cardtable/internal/guessing"
	"cardtable/internal/sim/simtest"
)

// The reference figures are from a separate implementation of the rules.
func TestHiLoMatchesTheReference(t *testing.T) {
	counter := simtest.Play(Trial(hilo.Default(), guessing.Counter))
	simtest.CheckMean(t, "counter", &counter.Moves, 54.2, 0.05, 200_000)
	simtest.CheckMedian(t, "counter", &counter.Moves, 42)

	middle := simtest.Play(Trial(hilo.Default(), guessing.Middle))
	simtest.CheckMean(t, "middle", &middle.Moves, 56.0, 0.05, 200_000)
	simtest.CheckMedian(t, "middle", &middle.Moves, 43)
}

func BenchmarkHiLo(b *testing.B) { simtest.Benchmark(b, Trial(hilo.Default(), guessing.Counter)) }
