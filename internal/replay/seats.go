package replay

// Seated is implemented by Rules that themselves say who sits where. Such a game has no Opponent.
type Seated interface {
	// Seats is how many there are, and People how many of them have a person. The first always has.
	Seats() int
	People() int
	// MakeUp is the same players in a standard order. Records are kept by it.
	MakeUp() Rules
	// Winner is the seat, counted from 0, that wins a legal script.
	Winner(Script) (seat int, over bool)
}

// A Tally is how many games each seat has won.
type Tally [MaxSeats]int
