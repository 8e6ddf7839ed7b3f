package main

import (
	"encoding/json"
	"strconv"

	"cardtable/internal/games/war"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
)

// percentiles are those of the moves that a report gives.
var percentiles = []int{0, 5, 25, 50, 75, 95, 99, 100}

// A report is the output of --json. Each ci95 is the 95% confidence interval
// of the mean before it.
type report struct {
	Game        replay.Kind       `json:"game"`
	Options     map[string]string `json:"options"`
	Strategy    string            `json:"strategy,omitzero"`
	Seed        string            `json:"seed"`
	Games       int               `json:"games"`
	MeanMoves   float64           `json:"mean_moves"`
	MovesCI     [2]float64        `json:"mean_moves_ci95"`
	MedianMoves int               `json:"median_moves"`
	MeanBattles float64           `json:"mean_battles,omitzero"`
	BattlesCI   [2]float64        `json:"mean_battles_ci95,omitzero"`
	MeanTotal   float64           `json:"mean_total,omitzero"`
	TotalCI     [2]float64        `json:"mean_total_ci95,omitzero"`
	MeanTies    float64           `json:"mean_ties"`
	TiesCI      [2]float64        `json:"mean_ties_ci95"`
	Percentiles map[string]int    `json:"percentiles"`
	Wins        [2]int            `json:"wins"`
	Endings     map[string]int    `json:"endings,omitzero"`
	Histogram   []bar             `json:"histogram"`
}

// A bar counts the games of From to To moves, both included.
type bar struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

func (r request) format(stats *sim.Stats) (string, error) {
	if !r.json {
		return r.text(stats), nil
	}
	text, err := json.MarshalIndent(r.report(stats), "", "  ")
	return string(text) + "\n", err
}

func (r request) report(stats *sim.Stats) report {
	rep := report{
		Game: r.rules.Kind(), Options: map[string]string{}, Strategy: r.strategy, Seed: string(r.seed),
		Games:     stats.Moves.Games(),
		MeanMoves: stats.Moves.Mean(), MovesCI: interval(&stats.Moves), MedianMoves: stats.Moves.Percentile(50),
		MeanBattles: stats.Battles.Mean(), BattlesCI: interval(&stats.Battles),
		MeanTotal: stats.Totals.Mean(), TotalCI: interval(&stats.Totals),
		MeanTies: stats.Ties.Mean(), TiesCI: interval(&stats.Ties),
		Percentiles: map[string]int{}, Wins: stats.Wins, Histogram: bars(&stats.Moves),
	}
	for _, option := range replay.Options(r.rules) {
		rep.Options[option.Key] = option.Value
	}
	for _, p := range percentiles {
		rep.Percentiles[strconv.Itoa(p)] = stats.Moves.Percentile(float64(p))
	}
	if stats.Battles.Games() > 0 {
		rep.Endings = map[string]int{}
		for ending := war.AllCards; ending <= war.Endless; ending++ {
			rep.Endings[ending.String()] = stats.Endings[ending]
		}
	}
	return rep
}

func interval(h *sim.Histogram) [2]float64 {
	return [2]float64{h.Mean() - h.Margin(), h.Mean() + h.Margin()}
}

// bars groups the lengths in steps of a round size. Lengths have a long tail,
// so the last bar takes everything past about the 99th percentile.
func bars(h *sim.Histogram) []bar {
	const mostBars = 25
	tail, width := h.Percentile(99), 1
	for step := 0; tail/width >= mostBars; step++ {
		width = width * [...]int{4, 5, 4}[step%3] / 2 // 1, 2, 5, 10, 20, 50…
	}
	list := make([]bar, tail/width+1)
	for i := range list {
		list[i] = bar{From: i * width, To: (i+1)*width - 1}
	}
	for length, games := range h.All() {
		b := &list[min(length/width, len(list)-1)]
		b.Games += games
		b.To = max(b.To, length)
	}
	return list[h.Percentile(0)/width:]
}
