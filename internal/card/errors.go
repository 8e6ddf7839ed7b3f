package card

import "fmt"

// A SeedError is why some text is not a seed: it has a Character that no seed
// may have or, failing that, the wrong Length.
type SeedError struct {
	Character string
	Length    int
}

func (e SeedError) Error() string {
	return fmt.Sprintf("bad seed: character %q, length %d", e.Character, e.Length)
}

// An OptionError is a rule option of any game whose value is out of range.
type OptionError struct {
	Option          string // its key in a link
	Value, Min, Max int
	Even            bool // only even values are allowed
}

func (e OptionError) Error() string { return fmt.Sprintf("bad option: %s=%d", e.Option, e.Value) }
