package guessing

// A Grade says how good a choice was by what the player could know, whatever came of it.
type Grade uint8

// The grades, best first.
const (
	Good Grade = iota
	CloseEnough
	Mistake
)

// farApart is the most by which a guess may trail the other's chance and not be a mistake.
const farApart = 0.15

// Grade judges a guess by its chance alone.
func (o Odds) Grade(guess Guess) Grade {
	switch {
	case o.Likelier(guess):
		return Good
	case o.Chance(guess.Opposite())-o.Chance(guess) <= farApart:
		return CloseEnough
	}
	return Mistake
}
