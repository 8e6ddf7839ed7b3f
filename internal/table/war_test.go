package table

import (
	"testing"

	"cardtable/internal/replay"
	"cardtable/internal/save"
)

func (b *tab) cardsInView() int { return b.War.Counts[0] + b.War.Counts[1] + b.War.Pool }

func TestWarShowsItsStakesAndThenItsSpoils(t *testing.T) {
	b := open(t, warLink)
	b.flips(9)
	same(t, "status", b.Status.Text, "Five of diamonds against Five of clubs. War! 8 cards at stake.")
	same(t, "staked", b.War.Staked, [2]int{3, 3})
	b.flips(2)
	same(t, "spoils", len(b.War.Spoils[1]), 8)
	same(t, "spoken", b.Status.Aside, "Captured: Five, Ten, Nine, King, Ace, Jack, Ten, Ace, Two. 37 cards to 15.")
}

func TestEveryEndingIsToldAndKeepsEveryCard(t *testing.T) {
	for link, want := range map[string]Result{
		warLink:                           {"You win!", "You hold all 52 cards.", true},
		"game=war&ranks=7&down=2&seed=v3": {"You win!", "Computer ran out of cards in a war.", true},
		"game=war&ranks=3&seed=v3":        {"A draw.", "Both players ran out of cards in the same war.", false},
		"game=war&pickup=ordered&ranks=5&suits=2&seed=v90": {
			"A draw.", "The hands came round to an earlier order, so the game would never end.", false,
		},
		"game=war&down=1&ranks=5&suits=6&seed=v206": {"Computer wins.", "Computer holds all 30 cards.", false},
	} {
		b := open(t, link)
		for !b.Ended {
			b.Flip(0)
			same(t, link+": cards in the air", b.cardsInView(), b.Game.War.Cards())
			b.wait(400)
			same(t, link+": cards at rest", b.cardsInView(), b.Game.War.Cards())
		}
		same(t, link, b.Result(), want)
	}
}

func TestQuickFlipsSettleTheOneBefore(t *testing.T) {
	b := open(t, warLink)
	for range 5 {
		b.Flip(0)
		b.wait(100)
	}
	same(t, "settled", b.Moves, 4)
}

func TestPoolIsNotCarriedIntoTheNextGame(t *testing.T) {
	b := open(t, warLink)
	b.flips(9)
	b.Flip(0)
	b.NewGame()
	b.wait(5000)
	same(t, "piles", b.War.Counts, [2]int{26, 26})
	same(t, "pool", b.War.Pool, 0)
	same(t, "at war", b.War.AtWar, false)
}

func TestAutoplayStartedTwiceRunsOnce(t *testing.T) {
	once, twice := open(t, warLink), open(t, warLink)
	once.SetAuto(true)
	twice.SetAuto(true)
	twice.SetAuto(false)
	twice.SetAuto(true)
	twice.SetAuto(true)
	once.wait(6000)
	twice.wait(6000)
	same(t, "flips", once.Game.Flips, 5)
	same(t, "flips", twice.Game.Flips, 5)
}

func TestNewGameAndSwitchingStopAutoplay(t *testing.T) {
	b := open(t, warLink)
	b.SetAuto(true)
	b.wait(1000)
	b.Switch(replay.HiLo)
	b.wait(5000)
	b.Switch(replay.War)
	same(t, "flips after switching", b.Game.Flips, 1)
	b.SetAuto(true)
	b.wait(1000)
	b.NewGame()
	b.wait(5000)
	same(t, "flips in the new game", b.Game.Flips, 0)
}

func TestFastAutoplayIsQuietAndStopsAtAWar(t *testing.T) {
	b := open(t, warLink)
	b.Adjust(func(s *save.Settings) { s.Speed, s.StopAtWar = Fast, true })
	b.SetAuto(true)
	for before := b.Status; b.Auto; b.wait(10) {
		same(t, "status", b.Status, before)
	}
	same(t, "stopped after", b.Moves, 9)
	same(t, "told", b.Status, b.warStatus())
	if len(b.sounds) > 5 {
		t.Errorf("nine fast flips made %v", b.sounds)
	}
}

func TestSkipEndsAsFlippingDoes(t *testing.T) {
	skipped, flipped := open(t, warLink), open(t, warLink)
	skipped.SetAuto(true)
	skipped.wait(1000)
	skipped.Skip()
	flipped.flips(40)
	same(t, "tally", skipped.War.Tally, flipped.War.Tally)
	same(t, "chart", len(skipped.War.Leads), 39)
	same(t, "autoplay", skipped.Auto, false)
	same(t, "recorded", skipped.played(), 1)
}

func TestFriendsEachTurnTheirOwnCardAcrossAReload(t *testing.T) {
	b := open(t, "game=war")
	setup := b.Setup()
	setup.Opponent, setup.Seed = save.Friend, "v260"
	b.Deal(setup)
	b.Flip(1)
	b.Flip(1)
	b = b.another()
	same(t, "shown", b.War.Shown, [2]bool{false, true})
	same(t, "piles", b.War.Counts, [2]int{26, 25})
	same(t, "status", b.Status.Text, "Player 2 turns the Eight of hearts. Player 1’s turn.")
	b.Flip(0)
	b.wait(400)
	same(t, "piles", b.War.Counts, [2]int{27, 25})
}
