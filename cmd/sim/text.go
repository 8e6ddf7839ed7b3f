package main

import (
	"fmt"
	"strings"

	"cardtable/internal/games/war"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
)

// text is the report for a person to read.
func (r request) text(stats *sim.Stats) string {
	var out strings.Builder
	moves, hasBattles := r.moves, stats.Battles.Games() > 0
	fmt.Fprintf(&out, "%s: games=%d seed=%s", r.title, r.games, r.seed)
	if r.strategy != "" {
		fmt.Fprintf(&out, " strategy=%s", r.strategy)
	}
	for _, option := range replay.Options(r.rules) {
		fmt.Fprintf(&out, " %s=%s", option.Key, option.Value)
	}

	out.WriteString("\n\nMeans, with 95% confidence intervals\n")
	if stats.Totals.Games() > 0 {
		writeMean(&out, "total", &stats.Totals)
	}
	writeMean(&out, moves, &stats.Moves)
	if hasBattles {
		writeMean(&out, "battles", &stats.Battles)
	}
	writeMean(&out, "ties", &stats.Ties)

	fmt.Fprintf(&out, "\nPercentiles of %s\n", moves)
	for _, p := range percentiles {
		fmt.Fprintf(&out, "%7d%%", p)
	}
	out.WriteString("\n")
	for _, p := range percentiles {
		fmt.Fprintf(&out, "%8d", stats.Moves.Percentile(float64(p)))
	}

	out.WriteString("\n\nEndings\n")
	writeShare(&out, "player 1 wins", stats.Wins[0], r.games)
	if r.rules.Traits().Usual != replay.Nobody {
		writeShare(&out, "player 2 wins", stats.Wins[1], r.games)
	}
	for ending := war.AllCards; hasBattles && ending <= war.Endless; ending++ {
		writeShare(&out, ending.String(), stats.Endings[ending], r.games)
	}

	fmt.Fprintf(&out, "\nGames by %s\n", moves)
	writeBars(&out, bars(&stats.Moves))
	return out.String()
}

func writeMean(out *strings.Builder, name string, h *sim.Histogram) {
	fmt.Fprintf(out, "  %-8s %9.2f ± %.2f\n", name, h.Mean(), h.Margin())
}

func writeShare(out *strings.Builder, name string, count, games int) {
	fmt.Fprintf(out, "  %-14s %10d %7.2f%%\n", name, count, 100*float64(count)/float64(games))
}

func writeBars(out *strings.Builder, list []bar) {
	const longest = 40
	most := 0
	for _, b := range list {
		most = max(most, b.Games)
	}
	for _, b := range list {
		length := int(float64(b.Games)/float64(most)*longest + 0.5)
		line := fmt.Sprintf("  %14s %10d %s", fmt.Sprintf("%d-%d", b.From, b.To), b.Games, strings.Repeat("#", length))
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}
