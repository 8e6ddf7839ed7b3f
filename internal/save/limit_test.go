package save

import (
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"
)

// totals is what must survive past the limit.
func totals(s *Store) []Record {
	records := s.Records()
	for i := range records {
		records[i].Lengths = nil
	}
	return records
}

func TestTotalsAndImportsPastTheLimit(t *testing.T) {
	const games = HistoryLimit + 3*pageSize
	var rows []*row
	want := Record{Rules: varied(0).Rules}
	played := Open(Memory{})
	mustImport(t, played, backupOf(0, HistoryLimit), HistoryLimit)
	for number := range games {
		e, err := judge(varied(number))
		if err != nil {
			t.Fatal(err)
		}
		if number >= HistoryLimit {
			mustSave(t, played, e.Entry)
		}
		rows = append(rows, e.row())
	}
	slices.Reverse(rows)
	want.count(rows)
	want.Recent, want.Lengths = recent(rows), nil

	check(t, "totals", totals(played), []Record{want})
	replayable := 0
	for _, p := range played.disk.pages(gamePages) {
		replayable += p.games
	}
	if replayable < HistoryLimit || replayable >= HistoryLimit+pageSize {
		t.Errorf("%d games can be replayed", replayable)
	}

	// The retired games are known when they come again, whole or retired.
	file := played.Export()
	mustImport(t, played, backupOf(0, 1000), 0)
	mustImport(t, played, file, 0)

	storage := Memory{}
	imported := Open(storage)
	mustImport(t, imported, backupOf(100, 200), 100)
	mustImport(t, imported, file, games-100)
	check(t, "totals after an import", totals(imported), []Record{want})

	// Games older than any here still count, once.
	mustImport(t, imported, backupOf(-50, 50), 50)
	mustImport(t, imported, backupOf(-50, 50), 0)
	check(t, "games", imported.Records()[0].Played, games+50)

	const safariQuota = 2_500_000
	if size(storage) > safariQuota/2 || len(file) > MaxBackup/3 {
		t.Errorf("%d characters stored, and a backup of %d bytes", size(storage), len(file))
	}
}

func TestRetiringKeepsTheBests(t *testing.T) {
	var rows []*row
	for number := range 100 {
		e, err := judge(varied(number))
		if err != nil {
			t.Fatal(err)
		}
		rows = append(rows, e.row())
	}
	records := func(kind series) []Record {
		s := Open(Memory{})
		check(t, "error", s.disk.commit(kind.pages(rows)), nil)
		return totals(s)
	}
	want := records(gamePages)
	want[0].Recent = nil
	check(t, "records", records(retiredPages), want)
}

// benchmarkHistories runs a benchmark on a short history and on a full one.
func benchmarkHistories(b *testing.B, run func(*testing.B, Memory)) {
	for _, games := range []int{1_000, 10_000} {
		b.Run(strconv.Itoa(games), func(b *testing.B) {
			storage := Memory{}
			mustImport(b, Open(storage), backupOf(0, games), games)
			run(b, storage)
		})
	}
}

func BenchmarkMove(b *testing.B) {
	benchmarkHistories(b, func(b *testing.B, storage Memory) {
		s, g := Open(storage), upto(game(20_000, wonLink), 15)
		for b.Loop() {
			g.Elapsed += time.Second
			mustSave(b, s, g)
		}
	})
}

func BenchmarkFinish(b *testing.B) {
	benchmarkHistories(b, func(b *testing.B, storage Memory) {
		var s *Store
		for i := 0; b.Loop(); i++ {
			if i%pageSize == 0 { // keep the history near its size
				s = Open(maps.Clone(storage))
			}
			mustSave(b, s, game(20_000+i, wonLink))
		}
	})
}

func BenchmarkStartUp(b *testing.B) {
	benchmarkHistories(b, func(b *testing.B, storage Memory) {
		mustSave(b, Open(storage), daily(20_000, 0), upto(game(20_001, wonLink), 15))
		for b.Loop() {
			s := Open(storage)
			s.Settings()
			s.Load("hilo")
		}
	})
}

func BenchmarkRecords(b *testing.B) {
	benchmarkHistories(b, func(b *testing.B, storage Memory) {
		for b.Loop() {
			Open(storage).Records()
		}
		b.ReportMetric(float64(size(storage)), "characters")
	})
}

func BenchmarkImport(b *testing.B) {
	benchmarkHistories(b, func(b *testing.B, storage Memory) {
		file, games := Open(storage).Export(), played(Open(storage))
		for b.Loop() {
			mustImport(b, Open(Memory{}), file, games)
		}
		b.ReportMetric(float64(len(file)), "file-bytes")
	})
}
