package tabletest

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/games/bank/banktable"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/hilo/hilotable"
	"cardtable/internal/games/war/wartable"
	"cardtable/internal/replay"
	"cardtable/internal/table"
)

// pressOn presses a control of one game. With another game open, there is no such control.
func pressOn[D table.Driver](b *Tab, press func(D)) {
	b.Press(func(m *table.Match) {
		if driver, open := m.Driver.(D); open {
			press(driver)
		}
	})
}

// HiLo is the scene of Higher or Lower.
func (b *Tab) HiLo() hilotable.Scene { return hilotable.Of(b.Match).Scene }

// Guess presses Higher or Lower.
func (b *Tab) Guess(guess hilo.Guess) { pressOn(b, func(d *hilotable.Driver) { d.Guess(guess) }) }

// Guesses makes guesses at once.
func (b *Tab) Guesses(moves string) {
	for _, letter := range []byte(moves) {
		b.Play(hilo.Guess(letter).String())
	}
}

// WinHiLo counts cards to the end of the game.
func (b *Tab) WinHiLo() {
	for !b.Match.Ended() {
		b.Play(hilo.Counter.Choose(b.HiLo().View, nil).String())
	}
}

// AgainstComputer opens KnownRow against a level, and misses so that it is the computer's turn.
func AgainstComputer(level hilo.Strategy) *Tab {
	b := Open("players=2")
	setup := b.Match.Setup()
	setup.Opponent, setup.Seed = replay.Opponent(level), "v190"
	b.Deal(setup)
	b.Guesses("h")
	return b
}

// War is the scene of War.
func (b *Tab) War() wartable.Scene { return wartable.Of(b.Match).Scene }

// Piles are the sizes of War's two piles.
func (b *Tab) Piles() [2]int { return [2]int{b.War().Seats[0].Pile, b.War().Seats[1].Pile} }

// Flip presses a player's Flip.
func (b *Tab) Flip(seat int) { pressOn(b, func(d *wartable.Driver) { d.Flip(seat) }) }

// Skip presses Skip.
func (b *Tab) Skip() { pressOn(b, (*wartable.Driver).Skip) }

// Flips makes flips at once.
func (b *Tab) Flips(count int) {
	for range count {
		b.Play("flip")
	}
}

// CardsMissing is how many of War's deck are in neither a pile nor the pool.
func (b *Tab) CardsMissing() int {
	return wartable.Options(b.Match.Entry.Rules).Cards() - b.Piles()[0] - b.Piles()[1] - b.War().Pool
}

// Bank is the scene of Bank It.
func (b *Tab) Bank() banktable.Scene { return banktable.Of(b.Match).Scene }

// PressBank presses Higher, Lower or Bank in Bank It.
func (b *Tab) PressBank(move bank.Move) { pressOn(b, func(d *banktable.Driver) { d.Press(move) }) }

// PlayBank plays Bank It to its end as a level would.
func (b *Tab) PlayBank(level bank.Level) {
	for !b.Match.Ended() {
		b.Play(level.Choose(b.Bank().Own.View).String())
	}
}
