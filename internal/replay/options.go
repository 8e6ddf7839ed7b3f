package replay

import (
	"cmp"
	"slices"
	"strconv"
)

// An Option is a rule option as links and the simulator's flags spell it.
type Option struct{ Key, Value string }

// Options lists every option of some rules with its value.
func Options(rules Rules) (options []Option) {
	_, _ = rules.edit(func(fields []field) { // nothing changes, so nothing can fail
		for _, f := range fields {
			options = append(options, Option{f.key, f.get()})
		}
	})
	return options
}

// WithOption returns the rules with one option changed. It ignores a key that
// the game does not have.
func WithOption(rules Rules, option Option) (Rules, error) {
	var unreadable error
	changed, outOfRange := rules.edit(func(fields []field) {
		for _, f := range fields {
			if f.key == option.Key {
				unreadable = f.set(option.Value)
			}
		}
	})
	if unreadable != nil || outOfRange != nil {
		return rules, cmp.Or(unreadable, outOfRange)
	}
	return changed, nil
}

// A field ties an option's key to its place in some Rules. It is a number, or
// else a choice between two words.
type field struct {
	key     string
	number  *int
	choice  *bool
	off, on string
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
		*f.choice = value == f.on
		return checkChoice(f.key, value, f.off, f.on)
	}
	if *f.number, err = strconv.Atoi(value); err != nil {
		return Error{Problem: NotANumber, Key: f.key, Value: value}
	}
	return nil
}

func checkChoice(key, value string, allowed ...string) error {
	if !slices.Contains(allowed, value) {
		return Error{Problem: NotAChoice, Key: key, Value: value, Allowed: allowed}
	}
	return nil
}
