package hilo

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// The limits of the options.
const (
	MaxPlayers = 2
	MaxPoints  = 5
)

// Options are the rules that can be varied.
type Options struct {
	Players   int
	Points    int // needed to win
	AceHigh   bool
	TieIsMiss bool // instead of wiping the score
}

// Default returns the standard rules.
func Default() Options { return Options{Players: 1, Points: 3} }

// Validate reports the first option that is out of range.
func (o Options) Validate() error {
	if o.Players < 1 || o.Players > MaxPlayers {
		return card.OptionError{Option: "players", Value: o.Players, Min: 1, Max: MaxPlayers}
	}
	if o.Points < 1 || o.Points > MaxPoints {
		return card.OptionError{Option: "points", Value: o.Points, Min: 1, Max: MaxPoints}
	}
	return nil
}

// Order is where the ace stands under these rules.
func (o Options) Order() guessing.Order {
	if o.AceHigh {
		return guessing.AceHigh
	}
	return guessing.AceLow
}
