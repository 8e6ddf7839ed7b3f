package replay

import "cardtable/internal/games/bank"

// Bank is the Rules of Bank It, which has no options. Its moves are the letters of bank.Move.
type Bank struct{}

// Kind is "bank".
func (Bank) Kind() Kind { return "bank" }

// Traits say that there is always a rival.
func (Bank) Traits() Traits {
	return Traits{
		Usual: Opponent(bank.Normal), Others: []Opponent{Challenger}, HasDaily: true,
		Levels: []Opponent{Opponent(bank.Easy), Opponent(bank.Normal), Opponent(bank.Hard)},
	}
}

func (r Bank) edit(func([]field)) (Rules, error) { return r, nil }

func (Bank) readMoves(text string) (string, error) { return text, nil }
func (Bank) writeMoves(moves string) string        { return moves }

func (Bank) start(s Script) engine { return bankEngine{bank.New(s.Seed), s} }

type bankEngine struct {
	game   *bank.Game
	script Script
}

func (e bankEngine) move(letter byte) []string {
	_, err := e.game.Move(bank.Move(letter))
	switch {
	case err == nil:
		return nil
	case e.game.View().Pot == 0:
		return []string{string(bank.Higher), string(bank.Lower)}
	}
	return []string{string(bank.Higher), string(bank.Lower), string(bank.Bank)}
}

func (e bankEngine) outcome() Outcome {
	return BankOutcome(e.game.View(), func() int { return BankRival(e.script).Total() })
}

// BankOutcome is how a game stands. It asks for the rival's total only at the end.
func BankOutcome(view bank.View, rivalTotal func() int) Outcome {
	if !view.Over() {
		return Outcome{}
	}
	return Outcome{ResultOfLead(true, view.Banked-rivalTotal()), view.Banked}
}

// BankRival is the whole game of a script's rival: a friend's, or a level's.
func BankRival(s Script) bank.Course {
	moves := s.Rival
	if moves == "" {
		moves, _ = bank.Level(s.Opponent).Play(s.Seed)
	}
	return bank.Follow(s.Seed, moves)
}
