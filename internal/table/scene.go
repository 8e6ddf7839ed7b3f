package table

import (
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/war"
)

// A Scene is what is on screen. The engine moves first and the scene follows
// in phases, so any animation can be cut short without touching the game.
type Scene struct {
	Game   save.Game // in a replay, up to the move being shown
	Replay *Replay   // nil unless one is being watched
	Phase  Phase
	Beat   int  // changes whenever animations must start again
	Moves  int  // Game's moves, once they have settled
	Ended  bool // the game is over and has settled
	Auto   bool // War's autoplay, or a replay, is running
	Status Status
	HiLo   HiLoScene
	War    WarScene
}

// A Phase is a part of a move's animation. Its value is its name in the style sheet.
type Phase string

// The phases.
const (
	Resting Phase = "resting"
	Turning Phase = "turning" // cards are being turned up
	Dealing Phase = "dealing" // Higher or Lower: new cards are arriving
	Taking  Phase = "taking"  // War: cards go to the winner or the stakes; moves are taken
)

// A Status says what just happened.
type Status struct {
	Text  string
	Aside string // what sighted players read from the cards themselves
}

// FirstScreen is a table with every card face down, for prerendering.
func FirstScreen(kind replay.Kind) *Table {
	t := &Table{Scene: Scene{Game: standardGame(kind), Phase: Resting}}
	if kind == replay.War {
		half := t.Game.War.Cards() / 2
		t.War = WarScene{Counts: [2]int{half, half}, Taker: war.NoOne, Leads: []int8{0}}
		t.Status.Text = warPrompt
	} else {
		t.HiLo.View = hilo.View{Options: t.Game.HiLo, DeckLeft: hilo.DeckSize - hilo.RowSize}
		t.Status.Text = hiloPrompt
	}
	return t
}

// show puts a game on screen, at rest. Its moves must be legal, which the
// store and the link parser have both checked.
func (t *Table) show(game save.Game) {
	t.Scene = Scene{Game: game, Replay: t.Replay, Beat: t.Beat + 1}
	t.hilo, t.war = nil, nil
	if game.Kind == replay.War {
		t.loadWar()
	} else {
		t.loadHiLo()
	}
	t.clock.reset(game.Elapsed)
	t.runClock()
	t.settle()
}

// must unwraps a move that was checked before it was made.
func must[T any](outcome T, err error) T {
	if err != nil {
		panic(err)
	}
	return outcome
}
