// Package party is the rules of Pass the Pot, with its computer levels.
package party

import (
	"errors"
	"math/rand/v2"

	"cardtable/internal/card"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"
)

// Goal is the bank that wins.
const Goal = 100

// Reasons for refusing a move.
var (
	ErrOver     = errors.New("the game is over")
	ErrBadMove  = errors.New("a move is higher, lower or bank")
	ErrTooEarly = errors.New("a seat may bank only after a right guess of its own")
)

// A Game is some seats taking turns at one deck and one pot. It does not know who sits in them.
type Game struct {
	deck   [guessing.DeckSize]card.Card // those face down are at the end
	stream *rand.Rand
	view   View
}

// An Outcome is one move, with the table on each side of it.
type Outcome struct {
	Move          banking.Move
	Verdict       banking.Verdict
	Before, After View
}

// Seat is the one that moved.
func (o Outcome) Seat() int { return o.Before.Turn }

// Banked is what the move added to its seat's bank, by banking or by winning.
func (o Outcome) Banked() int { return o.After.Banks[o.Seat()] - o.Before.Banks[o.Seat()] }

// Lost is the pot that a wrong guess or a tie swept away.
func (o Outcome) Lost() int {
	if o.Verdict == banking.Miss || o.Verdict == banking.Tie {
		return o.Before.Pot
	}
	return 0
}

// Passes reports whether the move ended its seat's turn.
func (o Outcome) Passes() bool { return o.After.Turn != o.Before.Turn }

// Reshuffled reports whether the move turned the deck's last card, and the rest were shuffled.
func (o Outcome) Reshuffled() bool { return o.After.Left > o.Before.Left }

// New deals a game to MinSeats to MaxSeats seats.
func New(seats int, seed card.Seed) *Game {
	g := &Game{stream: seed.Stream("party"), view: View{Seats: seats, Left: guessing.DeckSize}}
	for i := range g.deck {
		g.deck[i] = card.Card(i)
	}
	card.Deck(g.deck[:]).Shuffle(g.stream)
	g.turnCard()
	return g
}

// View returns what everyone can see now.
func (g *Game) View() View { return g.view }

// Move makes a guess, or banks the pot, for the seat whose turn it is.
func (g *Game) Move(move banking.Move) (Outcome, error) {
	out := Outcome{Move: move, Before: g.view}
	switch {
	case g.view.Over():
		return Outcome{}, ErrOver
	case move == banking.Bank && !g.view.CanBank():
		return Outcome{}, ErrTooEarly
	case move == banking.Bank:
		out.Verdict = banking.Banked
		g.view.Banks[g.view.Turn] += g.view.Pot
		g.passTurn()
	case move == banking.Higher, move == banking.Lower:
		out.Verdict = g.guess(move)
	default:
		return Outcome{}, ErrBadMove
	}
	out.After = g.view
	return out, nil
}

func (g *Game) guess(move banking.Move) banking.Verdict {
	v := &g.view
	against := v.Showing
	g.turnCard()
	v.Guesses++
	verdict := banking.Judge(move, against, v.Showing)
	switch {
	case verdict != banking.Right:
		v.Run, v.Pot = 0, 0
		g.passTurn()
	case v.WinsIfRight(v.Turn):
		v.Banks[v.Turn] += v.Pot + v.Adds()
		v.Run, v.Pot, v.OwnRun = 0, 0, 0
	default:
		v.Run++
		v.OwnRun++
		v.Pot += v.Run
	}
	if v.Left == 0 && !v.Over() {
		g.reshuffle()
	}
	return verdict
}

func (g *Game) passTurn() {
	g.view.Turn = g.view.Next()
	g.view.OwnRun = 0
}

func (g *Game) turnCard() {
	g.view.Showing = g.deck[len(g.deck)-g.view.Left]
	g.view.Left--
	g.view.Seen.Add(g.view.Showing)
}

// reshuffle makes a new deck of every card but the one that shows.
func (g *Game) reshuffle() {
	v := &g.view
	rest := card.Deck(g.deck[1:1])
	for c := range card.Card(guessing.DeckSize) {
		if c != v.Showing {
			rest = append(rest, c)
		}
	}
	rest.Shuffle(g.stream)
	v.Left = len(rest)
	v.Seen = 0
	v.Seen.Add(v.Showing)
}
