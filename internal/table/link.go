package table

import (
	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// Start opens the table at the page's fragment. shown is the card that the
// loader has already put face up, in notation, or empty.
func (t *Table) Start(fragment, shown string) {
	if first, err := card.Parse(shown); err == nil && fragment == "" {
		// Another tab may have saved a game while the engine was on its way.
		if _, saved := t.store.Load(save.HiLoSlot); !saved {
			game := standardGame(replay.HiLo)
			game.Seed = hilo.SeedOpeningWith(first, t.random)
			t.begin(game)
			return
		}
	}
	t.Open(fragment)
}

// Open follows a link, at the start or when the fragment is edited.
func (t *Table) Open(fragment string) {
	t.Offer = nil
	if t.hasGame() {
		t.DismissNotice() // it may be about the link that this one corrects
	}
	link, err := replay.ParseLink(fragment)
	if err != nil {
		t.Notify("That link cannot be opened: " + err.Error() + ".")
		if !t.hasGame() {
			t.resume(t.slotOf(link.Game.Kind))
		}
		return
	}
	switch game := withOpponent(link.Game); {
	case link.HasMoves:
		t.watch(game)
	case game.Seed != "":
		t.openDeal(game, false)
	case link.HasGame || link.HasOptions:
		t.openRules(game, link.HasOptions)
	case link.Coach:
		t.resume(t.slotOf(replay.HiLo))
	default:
		t.resume(t.lastSlot())
	}
	if link.Coach {
		t.SetCoach(true)
	}
}

// openDeal starts a seeded deal, or resumes it if it is the game in progress.
// A link names no players, so only a press is particular about them.
func (t *Table) openDeal(game save.Game, particular bool) {
	if t.openDaily(game.Game) {
		return
	}
	t.leave()
	current, found := t.store.Load(game.Slot())
	samePlayers := current.Opponent == game.Opponent && current.Names == game.Names
	if found && current.Deal() == game.Game && (samePlayers || !particular) && !finished(current) {
		t.sit(current)
		return
	}
	t.offer(game)
}

// openRules follows a link with no seed. One that names only the game is
// content with whatever is in progress.
func (t *Table) openRules(game save.Game, exact bool) {
	t.leave()
	current, found := t.store.Load(game.Slot())
	// In a link, two players are two people.
	sameSeats := game.Kind == replay.War || current.Opponent == game.Opponent
	if found && (current.Rules() == game.Game && sameSeats || !exact && inProgress(current)) {
		t.sit(current)
		return
	}
	t.offer(game)
}

// tidyAddress makes the fragment say what a reload should bring back: the
// replay, or the rules without a seed.
func (t *Table) tidyAddress() {
	switch {
	case t.Replay != nil:
		t.host.SetFragment(t.Replay.Whole.Fragment())
	case t.Game.Kind == replay.HiLo && t.IsComputer(1):
		t.host.SetFragment("") // a link cannot name this opponent
	default:
		t.host.SetFragment(t.Game.Rules().Fragment())
	}
}
