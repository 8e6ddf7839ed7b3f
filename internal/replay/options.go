package replay

import (
	"slices"
	"strconv"
)

// An Option is a rule option as links and the simulator's flags spell it.
type Option struct{ Key, Value string }

// NumberOption spells an option that is a whole number.
func NumberOption(key string, n int) Option { return Option{key, strconv.Itoa(n)} }

// Number reads an option that is a whole number.
func (o Option) Number() (int, error) {
	n, err := strconv.Atoi(o.Value)
	if err != nil {
		return 0, Error{Problem: NotANumber, Key: o.Key, Value: o.Value}
	}
	return n, nil
}

// OneOf checks that the option's value is one of some words.
func (o Option) OneOf(allowed ...string) error {
	if !slices.Contains(allowed, o.Value) {
		return Error{Problem: NotAChoice, Key: o.Key, Value: o.Value, Allowed: allowed}
	}
	return nil
}

// A Switch is an option that has one word for off and another for on.
type Switch struct{ Key, Off, On string }

// Option spells the switch.
func (s Switch) Option(on bool) Option {
	if on {
		return Option{s.Key, s.On}
	}
	return Option{s.Key, s.Off}
}

// Read reports whether an option turns the switch on.
func (s Switch) Read(o Option) (on bool, err error) { return o.Value == s.On, o.OneOf(s.Off, s.On) }
