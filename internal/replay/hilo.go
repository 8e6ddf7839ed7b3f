package replay

import (
	"cardtable/internal/games/hilo"
)

// HiLo is the Rules of Higher or Lower. Its moves are the letters of hilo.Guess.
type HiLo hilo.Options

// Kind is "hilo".
func (HiLo) Kind() Kind { return "hilo" }

// Traits depend on the number of players.
func (r HiLo) Traits() Traits {
	if r.Players == 1 {
		return Traits{Usual: Nobody, Others: []Opponent{Challenger}, HasDaily: true}
	}
	return Traits{Usual: Friend, Levels: []Opponent{Opponent(hilo.Coin), Opponent(hilo.Middle), Opponent(hilo.Counter)}}
}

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

func (r HiLo) start(s Script) engine { return hiloEngine{hilo.New(hilo.Options(r), s.Seed), s.Rival} }

type hiloEngine struct {
	game  *hilo.Game
	rival string
}

func (e hiloEngine) move(letter byte) []string {
	if _, err := e.game.Guess(hilo.Guess(letter)); err != nil {
		return []string{string(hilo.Higher), string(hilo.Lower)}
	}
	return nil
}

func (e hiloEngine) outcome() Outcome { return Outcome{Result: HiLoResult(e.game, e.rival)} }

// HiLoResult is how a game stands. Against a rival's guesses, fewer wins.
func HiLoResult(game *hilo.Game, rival string) Result {
	if rival != "" {
		return ResultOfLead(game.Over(), len(rival)-game.Moves())
	}
	return ResultOf(game.Over(), game.Turn())
}
