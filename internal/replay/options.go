package replay

import (
	"fmt"
	"strconv"
)

// An Option is a rule option as links and the simulator's flags spell it.
type Option struct{ Key, Value string }

// A field ties an option's key to its place in a Game. It is a number, or
// else a choice between two words.
type field struct {
	key     string
	number  *int
	choice  *bool
	off, on string
}

func (g *Game) fields() []field {
	if g.Kind == War {
		return []field{
			{key: "ranks", number: &g.War.Ranks},
			{key: "suits", number: &g.War.Suits},
			{key: "down", number: &g.War.Down},
			{key: "pickup", choice: &g.War.Ordered, off: "shuffled", on: "ordered"},
		}
	}
	return []field{
		{key: "players", number: &g.HiLo.Players},
		{key: "points", number: &g.HiLo.Points},
		{key: "ace", choice: &g.HiLo.AceHigh, off: "low", on: "high"},
		{key: "tie", choice: &g.HiLo.TieIsMiss, off: "reset", on: "miss"},
	}
}

// Options lists every rule option of the game with its value.
func (g Game) Options() []Option {
	var options []Option
	for _, f := range g.fields() {
		options = append(options, Option{f.key, f.get()})
	}
	return options
}

// WithOption returns the game with one rule option changed.
func (g Game) WithOption(key, value string) (Game, error) {
	for _, f := range g.fields() {
		if f.key == key {
			if err := f.set(value); err != nil {
				return Game{}, err
			}
			return g, g.validateOptions()
		}
	}
	return Game{}, fmt.Errorf("%s has no option %s", g.Kind, Quote(key))
}

func (g Game) validateOptions() error {
	if g.Kind == War {
		return g.War.Validate()
	}
	return g.HiLo.Validate()
}

func (f field) get() string {
	switch {
	case f.number != nil:
		return strconv.Itoa(*f.number)
	case *f.choice:
		return f.on
	}
	return f.off
}

func (f field) set(value string) (err error) {
	if f.number == nil {
		*f.choice, err = choose(f.key, value, f.off, f.on)
	} else if *f.number, err = strconv.Atoi(value); err != nil {
		err = fmt.Errorf("%s must be a small whole number, not %s", f.key, Quote(value))
	}
	return err
}

// choose reports whether value is the second of the two words it may be.
func choose(key, value, first, second string) (bool, error) {
	if value != first && value != second {
		return false, fmt.Errorf("%s must be %s or %s, not %s", key, first, second, Quote(value))
	}
	return value == second, nil
}
