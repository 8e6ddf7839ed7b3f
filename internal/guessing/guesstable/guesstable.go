// Package guesstable has the inputs, times and sentences that the guessing games share.
package guesstable

import (
	"time"

	"cardtable/internal/guessing"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// The inputs of the two guesses.
const (
	Higher table.Input = "higher"
	Lower  table.Input = "lower"
)

// InputOf is the input that makes a guess.
func InputOf(guess guessing.Guess) table.Input { return table.Input(guess.String()) }

// GuessOf is the guess that an input makes, if it makes one.
func GuessOf(input table.Input) (guess guessing.Guess, ok bool) {
	switch input {
	case Higher:
		return guessing.Higher, true
	case Lower:
		return guessing.Lower, true
	}
	return 0, false
}

// A guess counts only once its card has been showing for a moment, so that a double click cannot guess blind.
const (
	TurnTime  = 300 * time.Millisecond
	StillTime = 200 * time.Millisecond // in place of an animation, with reduced motion
)

// ByGuess is a message that differs with the guess.
type ByGuess struct{ Higher, Lower words.Message }

// For chooses the form for a guess.
func (m ByGuess) For(guess guessing.Guess) words.Message {
	if guess == guessing.Higher {
		return m.Higher
	}
	return m.Lower
}
