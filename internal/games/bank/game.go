// Package bank is the rules of Bank It, with its computer levels and its review.
package bank

import (
	"errors"

	"cardtable/internal/card"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"
)

// Guesses is how many guesses every game has: one for each card but the first.
const Guesses = guessing.DeckSize - 1

// Reasons for refusing a move.
var (
	ErrOver     = errors.New("the game is over")
	ErrBadMove  = errors.New("a move is higher, lower or bank")
	ErrEmptyPot = errors.New("there is nothing to bank")
)

// A Game is one trip through one deck.
type Game struct {
	deck [guessing.DeckSize]card.Card
	view View
}

// An Outcome is one move, with the table on each side of it.
type Outcome struct {
	Move          banking.Move
	Verdict       banking.Verdict
	Before, After View
}

// New deals a game.
func New(seed card.Seed) *Game {
	g := &Game{}
	for i := range g.deck {
		g.deck[i] = card.Card(i)
	}
	card.Deck(g.deck[:]).Shuffle(seed.Stream("bank"))
	g.turn()
	return g
}

// Move makes a guess or banks the pot.
func (g *Game) Move(move banking.Move) (Outcome, error) {
	out := Outcome{Move: move, Before: g.view}
	switch {
	case g.view.Over():
		return Outcome{}, ErrOver
	case move == banking.Bank && g.view.Pot == 0:
		return Outcome{}, ErrEmptyPot
	case move == banking.Bank:
		out.Verdict = banking.Banked
		g.bank()
	case move == banking.Higher, move == banking.Lower:
		out.Verdict = g.guess(move)
	default:
		return Outcome{}, ErrBadMove
	}
	if g.view.Over() {
		g.bank()
	}
	out.After = g.view
	return out, nil
}

func (g *Game) guess(move banking.Move) banking.Verdict {
	v := &g.view
	against := v.Showing
	v.Guesses++
	g.turn()
	verdict := banking.Judge(move, against, v.Showing)
	if verdict == banking.Right {
		v.Run++
		v.Pot += v.Run
	} else {
		v.Run, v.Pot = 0, 0
	}
	return verdict
}

func (g *Game) turn() {
	g.view.Showing = g.deck[g.view.Guesses]
	g.view.Seen.Add(g.view.Showing)
}

func (g *Game) bank() {
	g.view.Banked += g.view.Pot
	g.view.Run, g.view.Pot = 0, 0
}

// View returns what the player can see now.
func (g *Game) View() View { return g.view }
