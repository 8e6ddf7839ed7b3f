// Package sim plays many games and counts what happens. Each game supplies its own Trial.
package sim

import (
	"strconv"

	"cardtable/internal/card"
	"cardtable/internal/replay"
)

// DefaultSeed seeds a simulation when nothing else is asked for.
const DefaultSeed card.Seed = "sim"

// A Game is what cmd/sim needs to know about one kind of game.
type Game struct {
	// Usage is the game's part of the help: a heading and its flags.
	Usage string
	// MovesName is what the report calls a move, in the plural.
	MovesName string
	// Strategies are listed weakest first, and the last is the default. There may be none.
	Strategies []string
	// Endings names the ways in which a game can end, if there are several.
	Endings []string
	// Seats is how many seats the report gives wins for.
	Seats func(replay.Rules) int
	Trial func(rules replay.Rules, strategy string) Trial
}

// A Trial plays one deal to its end and counts it.
type Trial func(seed card.Seed, stats *Stats)

// play plays the games numbered from first up to end. Game 7 of the seed "x"
// is the deal "x-7", whoever plays it and when.
func (t Trial) play(seed card.Seed, first, end int, stats *Stats) {
	for number := first; number < end; number++ {
		t(seed+"-"+card.Seed(strconv.Itoa(number)), stats)
	}
}

// Stats count a set of games. They are whole numbers, so they come to the same
// in whatever order the games are played. The zero value is ready to use.
type Stats struct {
	Moves Histogram
	Ties  Histogram
	Wins  [replay.MaxSeats]int
	// Figures and Endings are those that only some games have, by name.
	Figures map[string]*Histogram
	Endings map[string]int
}

// Figure returns the histogram of a figure that is the game's own.
func (s *Stats) Figure(name string) *Histogram {
	if s.Figures == nil {
		s.Figures = map[string]*Histogram{}
	}
	if s.Figures[name] == nil {
		s.Figures[name] = &Histogram{}
	}
	return s.Figures[name]
}

// AddEnding counts games that ended in the named way.
func (s *Stats) AddEnding(name string, games int) {
	if s.Endings == nil {
		s.Endings = map[string]int{}
	}
	s.Endings[name] += games
}

func (s *Stats) merge(other *Stats) {
	s.Moves.merge(&other.Moves)
	s.Ties.merge(&other.Ties)
	for seat, games := range other.Wins {
		s.Wins[seat] += games
	}
	for name, figure := range other.Figures {
		s.Figure(name).merge(figure)
	}
	for name, games := range other.Endings {
		s.AddEnding(name, games)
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
	played := s.Moves.Games()
	if played < s.Games {
		s.Trial.play(DefaultSeed, played, played+1, &s.Stats)
	}
	return !s.Done()
}

// Done reports whether every game has been played.
func (s *Sample) Done() bool { return s.Moves.Games() == s.Games }
