package replay

import (
	"cardtable/internal/card"
	"cardtable/internal/hilo"
)

// HiLo is the Rules of Higher or Lower. Its moves are the letters of hilo.Guess.
type HiLo hilo.Options

// Kind is "hilo".
func (HiLo) Kind() Kind { return "hilo" }

// Opponents are no one or, with two players, a friend or a strategy.
func (r HiLo) Opponents() []Opponent {
	if r.Players == 1 {
		return []Opponent{Nobody}
	}
	return []Opponent{Friend, Opponent(hilo.Coin), Opponent(hilo.Middle), Opponent(hilo.Counter)}
}

// TakesBoth is false: players take turns.
func (HiLo) TakesBoth() bool { return false }

func (r HiLo) edit(change func([]field)) (Rules, error) {
	change([]field{
		{key: "players", number: &r.Players},
		{key: "points", number: &r.Points},
		{key: "ace", choice: &r.AceHigh, off: "low", on: "high"},
		{key: "tie", choice: &r.TieIsMiss, off: "reset", on: "miss"},
	})
	return r, hilo.Options(r).Validate()
}

func (HiLo) readMoves(text string) (string, error) { return text, nil }
func (HiLo) writeMoves(moves string) string        { return moves }

func (r HiLo) start(seed card.Seed) engine { return hiloEngine{hilo.New(hilo.Options(r), seed)} }

type hiloEngine struct{ game *hilo.Game }

func (e hiloEngine) move(letter byte) []string {
	if _, err := e.game.Guess(hilo.Guess(letter)); err != nil {
		return []string{string(hilo.Higher), string(hilo.Lower)}
	}
	return nil
}

func (e hiloEngine) result() Result { return ResultOf(e.game.Over(), e.game.Turn()) }
