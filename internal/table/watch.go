package table

import (
	"cardtable/internal/hilo"
	"cardtable/internal/save"
)

// A Replay is a game being watched. Watching saves nothing.
type Replay struct {
	Whole    save.Game
	Finished bool
	WithOdds bool
}

// Watch opens a game as a replay, at its last move. The game in progress
// waits in its slot.
func (t *Table) Watch(game save.Game) {
	t.watch(game)
	t.tidyAddress()
}

func (t *Table) watch(game save.Game) {
	t.leave()
	game.Turned = [2]bool{}
	t.Replay = &Replay{Whole: game, Finished: finished(game)}
	t.show(game)
}

// WatchGuess opens the replay just before one guess, with its odds.
func (t *Table) WatchGuess(game save.Game, guess hilo.Reviewed) {
	t.Watch(game)
	t.Replay.WithOdds = true
	t.Seek(guess.Move)
	t.Status = doubtStatus(guess)
}

// Seek pauses the replay after the given number of moves.
func (t *Table) Seek(moves int) {
	if t.Replay == nil {
		return
	}
	game := t.Replay.Whole
	game.Game = game.Upto(max(0, min(moves, game.Moves())))
	t.show(game)
}

// StepForward pauses the replay and shows its next move.
func (t *Table) StepForward() {
	if t.Replay != nil {
		t.Auto = false
		t.stepReplay(t.playersPace())
	}
}

func (t *Table) stepReplay(pace pace) {
	switch moves := t.Game.Moves(); {
	case moves == t.Replay.Whole.Moves():
	case t.war != nil:
		t.flip(pace)
	default:
		t.guess(hilo.Guess(t.Replay.Whole.Guesses[moves]), pace)
	}
}

// StopWatching goes back to the game that the replay covered.
func (t *Table) StopWatching() {
	t.resume(t.lastSlot())
	t.tidyAddress()
}

// PlayWatchedDeal offers the replay's deal as a game of one's own.
func (t *Table) PlayWatchedDeal() {
	setup := t.Setup()
	setup.Seed = t.Game.Seed
	t.Deal(setup)
}
