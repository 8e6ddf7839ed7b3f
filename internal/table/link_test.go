package table

import (
	"strings"
	"testing"
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

func TestBothGamesComeBackAfterACrash(t *testing.T) {
	b := open(t, hiloLink)
	b.guesses("hhh")
	b.wait(7000)
	b.Switch(replay.War)
	b.flips(5)
	b.wait(3000)
	war := b.Game

	b = b.another()
	same(t, "War", b.Game, war)
	same(t, "its time", b.Elapsed(), 3*time.Second)
	b.Switch(replay.HiLo)
	same(t, "guesses", b.Game.Guesses, "hhh")
	same(t, "its time", b.Elapsed(), 7*time.Second)
}

func TestLinkResumesItsOwnDealAndAsksAboutAnother(t *testing.T) {
	b := open(t, hiloLink)
	b.guesses("hh")
	b.Open(hiloLink)
	same(t, "resumed", b.Moves, 2)
	same(t, "asked", b.Offer != nil, false)

	for _, link := range []string{"seed=other", "points=2", hiloLink + "&ace=high"} {
		b.Open(link)
		same(t, link+": asked", b.Offer != nil, true)
		b.Answer(false)
		same(t, link+": kept", b.another().Moves, 2)
	}
	b.Open("seed=other")
	b.Answer(true)
	same(t, "seed", b.Game.Seed, "other")
	same(t, "the old game is in the history", b.played(), 1)
}

func TestReplacingAGameRewritesTheAddress(t *testing.T) {
	b := open(t, "points=1")
	b.guesses("h")
	setup := b.Setup()
	setup.HiLo.Points, setup.Seed = 5, "abc"
	b.Deal(setup)
	b.Answer(true)
	same(t, "after a reload", b.another().Game.Deal(), setup.Game)
}

func TestSameDealWithOtherPlayersIsAnotherGame(t *testing.T) {
	b := open(t, "players=2&seed=abc")
	setup := b.Setup()
	setup.Opponent, setup.Seed = save.Opponent(hilo.Counter), "abc"
	b.Deal(setup)
	same(t, "opponent", b.Game.Opponent, setup.Opponent)
	b.Watch(b.Game)
	b.PlayWatchedDeal()
	same(t, "opponent after the replay", b.Game.Opponent, setup.Opponent)
}

func TestCorrectingALinkClearsItsNotice(t *testing.T) {
	b := open(t, "points=9")
	b.Open("points=2")
	same(t, "notice", b.Notice, "")
}

func TestReloadBringsBackThisTabsGame(t *testing.T) {
	b := open(t, "")
	openOn(t, b.storage, b.date, "game=war")
	b.Refresh()
	b.SetHidden(true)
	same(t, "game", b.another().Game.Kind, replay.HiLo)
}

func TestNewGameDropsTheSeedAndKeepsTheRules(t *testing.T) {
	b := open(t, "game=war&ranks=7&seed=x1")
	b.NewGame()
	same(t, "address", b.fragment, "game=war&ranks=7")
	same(t, "after a reload", b.another().Game.Deal(), b.Game.Deal())
	same(t, "same seed", b.Game.Seed == "x1", false)
}

func TestFinishedGameSurvivesAReloadAndItsLinkDealsAgain(t *testing.T) {
	b := open(t, hiloLink)
	b.guesses(hiloMoves)
	b = b.another()
	same(t, "ended", b.Ended, true)
	b.Open(hiloLink)
	same(t, "moves", b.Moves, 0)
	same(t, "played", b.played(), 1)
}

func TestBadLinkNamesItsKeyAndHarmsNothing(t *testing.T) {
	b := open(t, hiloLink)
	b.guesses("hh")
	for link, key := range map[string]string{"seed=a.b!c": "seed", "points=9": "points", "seed=x&moves=hxh": "moves", "100%": "%"} {
		fresh := openOn(t, b.storage, b.date, link)
		same(t, fresh.Notice+" names "+key, strings.Contains(fresh.Notice, key), true)
		same(t, link+": moves", fresh.Moves, 2)
	}
}

func TestEngineDealsTheCardThatTheLoaderShowed(t *testing.T) {
	b := open(t, "")
	b.Table = New(fakeHost{b}, save.Open(save.NewMemory()), b.random)
	b.Start("", "QD")
	same(t, "first card", b.HiLo.Showing().String(), "QD")
}

func TestReplayStepsSeeksAndPlaysWithoutSaving(t *testing.T) {
	b := open(t, "seed=mine")
	b.guesses("h")
	b.Open(hiloLink + "&moves=" + hiloMoves)
	same(t, "opens at", b.Moves, 16)
	b.Seek(-3)
	b.Play("higher")
	b.Guess(hilo.Higher)
	same(t, "rewound to", b.Game.Moves(), 0)
	b.StepForward()
	b.SetAuto(true)
	b.wait(60_000)
	same(t, "played back to", b.Moves, 16)
	same(t, "still playing", b.Auto, false)
	same(t, "records", b.played(), 0)

	b.NewGame()
	same(t, "asked before replacing the covered game", b.Offer != nil, true)
	b.Answer(false)
	same(t, "back at", b.Game.Seed, "mine")
}

func TestDoubtfulGuessOpensWithItsOdds(t *testing.T) {
	b := open(t, knownRow)
	b.guesses("ll")
	game := b.Game
	b.WatchGuess(game, hilo.ReviewGame(game.HiLo, game.Seed, game.Guesses, 0).Guesses[1])
	same(t, "odds shown", b.ShowsOdds(), true)
	same(t, "status", b.Status.Text, "Next is guess 2: lower on the Ace of hearts had a chance of 0%; higher had 94%.")
	b.StopWatching()
	same(t, "odds shown afterwards", b.ShowsOdds(), false)
}
