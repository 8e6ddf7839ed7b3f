package save_test

import (
	"testing"

	"cardtable/internal/stats"
)

func BenchmarkRecordsOf10000Games(b *testing.B) {
	tab := fresh()
	tab.mustMerge(b, backupOf(10_000), 0)
	for b.Loop() {
		stats.Records(tab.archive().Games)
	}
}
