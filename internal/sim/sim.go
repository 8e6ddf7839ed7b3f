// Package sim plays many games on the real engines and counts what happens.
package sim

import (
	"math/rand/v2"
	"strconv"

	"cardtable/internal/card"
	"cardtable/internal/games/bank"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/war"
)

// DefaultSeed seeds a simulation when nothing else is asked for.
const DefaultSeed card.Seed = "sim"

// Stats count a set of games. They are whole numbers, so they come to the same
// in whatever order the games are played.
type Stats struct {
	Moves   Histogram
	Ties    Histogram
	Battles Histogram            // of War
	Totals  Histogram            // of Bank It
	Endings [war.Endless + 1]int // of War, indexed by war.Ending
	Wins    [2]int               // by player
}

func (s *Stats) merge(other *Stats) {
	s.Moves.merge(&other.Moves)
	s.Ties.merge(&other.Ties)
	s.Battles.merge(&other.Battles)
	s.Totals.merge(&other.Totals)
	for ending, games := range other.Endings {
		s.Endings[ending] += games
	}
	for player, games := range other.Wins {
		s.Wins[player] += games
	}
}

// A Trial plays one deal to its end and counts it.
type Trial func(seed card.Seed, stats *Stats)

// HiLo is the trial in which a strategy plays every seat of Higher or Lower.
func HiLo(options hilo.Options, strategy hilo.Strategy) Trial {
	return func(seed card.Seed, stats *Stats) {
		var coin rand.Source
		if strategy == hilo.Coin {
			coin = seed.Stream("coin")
		}
		g, ties := hilo.New(options, seed), 0
		for {
			out, err := g.Guess(strategy.Choose(g.View(), coin))
			if err != nil {
				break
			}
			if out.Turned.Val() == out.Against.Val() {
				ties++
			}
		}
		stats.Moves.Add(g.Moves())
		stats.Ties.Add(ties)
		stats.Wins[g.Turn()]++
	}
}

// War is the trial that plays War.
func War(options war.Options) Trial {
	return func(seed card.Seed, stats *Stats) {
		g := war.New(options, seed)
		g.Finish()
		tally := g.Tally()
		stats.Moves.Add(tally.Flips)
		stats.Ties.Add(tally.Ties)
		stats.Battles.Add(tally.Battles)
		stats.Endings[g.Ending()]++
		if winner := g.Winner(); winner != war.NoOne {
			stats.Wins[winner]++
		}
	}
}

// Bank is the trial in which a level plays Bank It, as player 1, against the normal one.
func Bank(level bank.Level) Trial {
	return func(seed card.Seed, stats *Stats) {
		g, moves, ties := bank.New(seed), 0, 0
		for ; ; moves++ {
			out, err := g.Move(level.Choose(g.View()))
			if err != nil {
				break
			}
			if out.Verdict == bank.Tie {
				ties++
			}
		}
		total := g.View().Banked
		stats.Moves.Add(moves)
		stats.Ties.Add(ties)
		stats.Totals.Add(total)
		if _, rival := bank.Normal.Play(seed); total > rival {
			stats.Wins[0]++
		} else if total < rival {
			stats.Wins[1]++
		}
	}
}

// play plays the games numbered from first up to end. Game 7 of the seed "x"
// is the deal "x-7", whoever plays it and when.
func (t Trial) play(seed card.Seed, first, end int, stats *Stats) {
	for number := first; number < end; number++ {
		t(seed+"-"+card.Seed(strconv.Itoa(number)), stats)
	}
}

// A Sample plays a trial one game at a time, over the same deals every time.
type Sample struct {
	Trial Trial
	Games int
	Stats
}

// Step plays the next game, and reports whether there are more.
func (s *Sample) Step() (more bool) {
	if played := s.Moves.Games(); played < s.Games {
		s.Trial.play(DefaultSeed, played, played+1, &s.Stats)
	}
	return !s.Done()
}

// Done reports whether every game has been played.
func (s *Sample) Done() bool { return s.Moves.Games() == s.Games }
