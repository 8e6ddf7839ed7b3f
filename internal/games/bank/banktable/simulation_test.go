package banktable

import (
	"math"
	"testing"

	"cardtable/internal/games/bank"
	"cardtable/internal/sim"
)

// The reference figures come from two separate implementations of Bank It.
func TestBankItMatchesItsReferenceFigures(t *testing.T) {
	const games = 20_000
	for level, want := range map[bank.Level]struct{ total, betterWins float64 }{
		bank.Easy: {36.9, 0.90}, bank.Normal: {48.9, 0}, bank.Hard: {60.8, 0.76},
	} {
		stats := sim.Run{Trial: Trial(level), Seed: sim.DefaultSeed, Games: games, Workers: 2}.Play()
		wins, losses := float64(stats.Wins[0])/games, float64(stats.Wins[1])/games
		if math.Abs(stats.Figure("total").Mean()-want.total) > 2*stats.Figure("total").Margin()+0.05 ||
			math.Abs(max(wins, losses)-want.betterWins) > 0.015 {
			t.Errorf("%s: mean %.2f, wins %.3f, losses %.3f; want %+v", level, stats.Figure("total").Mean(), wins, losses, want)
		}
	}
}
