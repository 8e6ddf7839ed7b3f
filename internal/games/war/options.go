package war

import "cardtable/internal/card"

// The limits of the options.
const (
	MinRanks = 2
	MaxDown  = 3
)

// Options are the rules that can be varied.
type Options struct {
	Ranks   int  // the deck keeps this many of the strongest ranks
	Suits   int  // and this many suits
	Down    int  // face-down cards in a war
	Ordered bool // the pool is picked up without shuffling
}

// Default returns the standard rules.
func Default() Options {
	return Options{Ranks: card.Ranks, Suits: card.StandardSuits, Down: MaxDown}
}

// Quick returns the standard rules with a deck of eights to aces.
func Quick() Options {
	quick := Default()
	quick.Ranks = 7
	return quick
}

// Validate reports the first option that is out of range.
func (o Options) Validate() error {
	switch {
	case o.Ranks < MinRanks || o.Ranks > card.Ranks:
		return card.OptionError{Option: "ranks", Value: o.Ranks, Min: MinRanks, Max: card.Ranks}
	case o.Suits < 2 || o.Suits > card.MaxSuits || o.Suits%2 != 0:
		// An odd number of suits would not cut evenly.
		return card.OptionError{Option: "suits", Value: o.Suits, Min: 2, Max: card.MaxSuits, Even: true}
	case o.Down < 1 || o.Down > MaxDown:
		return card.OptionError{Option: "down", Value: o.Down, Min: 1, Max: MaxDown}
	}
	return nil
}

// Cards is the size of the deck.
func (o Options) Cards() int { return o.Ranks * o.Suits }
