package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sound"
)

// The deal of v190 is 7S AH 6H QS 7H; then 8S 4S 4H.
const knownRow = "seed=v190"

func TestRightGuessSettlesIn300msAndIgnoresADoubleClick(t *testing.T) {
	b := open(t, knownRow)
	b.Guess(hilo.Lower)
	same(t, "status", b.Status.Text, "Ace of hearts. Lower was right. Three to go.")
	b.wait(299)
	b.Guess(hilo.Lower)
	same(t, "settled early", b.Moves, 0)
	b.wait(1)
	same(t, "settled", b.Moves, 1)
	same(t, "guesses", b.Game.Guesses, "l")
}

func TestMissShowsItsCardBeforeTheRowIsReplaced(t *testing.T) {
	b := open(t, knownRow)
	b.Guess(hilo.Higher)
	b.wait(900)
	same(t, "card in view", b.HiLo.Rows[0].Cards[1].String(), "AH")
	b.wait(600)
	same(t, "settled", b.Moves, 1)
	same(t, "face up", b.HiLo.Rows[0].FaceUp, 1)
	same(t, "last card", b.HiLo.RunEnd.Turned.String(), "AH")
	same(t, "spoken", b.Status, Status{"Ace of hearts. Higher was wrong: a miss.", "Four of spades is showing."})
}

func TestPressHurriesARevealWithoutGuessing(t *testing.T) {
	b := open(t, knownRow)
	b.Guess(hilo.Higher)
	for b.Moves == 0 {
		b.Guess(hilo.Higher)
		b.wait(20)
	}
	same(t, "settled after", b.uptime, hurriedTime+dealTime)
	same(t, "guesses", b.Game.Guesses, "h")
}

func TestReducedMotionChangesAtOnceAndWaits200ms(t *testing.T) {
	b := open(t, knownRow)
	b.reduced = true
	b.Guess(hilo.Higher)
	same(t, "new card", b.HiLo.Showing().String(), "4S")
	b.wait(199)
	b.Guess(hilo.Higher)
	same(t, "guesses", b.Game.Guesses, "h")
	b.wait(1)
	b.Guess(hilo.Higher)
	same(t, "guesses", b.Game.Guesses, "hh")
}

func TestDoubleClickOnPlayAgainIsNoGuess(t *testing.T) {
	b := open(t, hiloLink)
	b.guesses(hiloMoves)
	b.NewGame()
	b.wait(150)
	b.Guess(hilo.Higher)
	b.wait(500)
	same(t, "moves", b.Moves, 0)
	same(t, "ended", b.Ended, false)
	same(t, "time", b.Elapsed(), 650*time.Millisecond)
}

func TestPointAndTieAreToldAndHeard(t *testing.T) {
	b := open(t, knownRow)
	b.guesses("lhhl")
	same(t, "point", b.Status.Text, "Seven of hearts. Lower was right. A point! That makes 1.")
	b.wait(2000)
	b.guesses("l")
	b.wait(2000)
	b.guesses("h")
	same(t, "tie", b.Status.Text, "Four of hearts. A tie. 1 point lost.")
	same(t, "last sound", b.sounds[len(b.sounds)-1], sound.Tie)

	b.sounds = nil
	b.Adjust(func(s *save.Settings) { s.Muted = true })
	b.wait(2000)
	b.guesses("h")
	same(t, "sounds while muted", len(b.sounds), 0)
}

func TestReshuffleIsAnnounced(t *testing.T) {
	b := open(t, "seed=v75&points=5")
	for b.HiLo.Last == nil || !b.HiLo.Last.Shuffled {
		same(t, "said early", strings.Contains(b.Status.Text, "shuffled"), false)
		b.guesses("h")
	}
	same(t, "said", strings.Contains(b.Status.Text, "shuffled"), true)
	same(t, "cards left", b.HiLo.DeckLeft, 47)
}

func TestClockMeasuresTimeInSightUntilTheWin(t *testing.T) {
	b := open(t, hiloLink)
	b.uptime += time.Hour + 2*time.Second // with no ticks at all
	b.SetHidden(true)
	b.wait(50_000)
	b.SetHidden(false)
	b.wait(1000)
	b.Switch(replay.War)
	b.wait(9000)
	b.Switch(replay.HiLo)
	b.guesses(hiloMoves)
	b.wait(9000)
	same(t, "time", ClockText(b.Elapsed()), "01:00:03")
	same(t, "timers left running", len(b.timers), 0)
}

func TestPlayIgnoresIllegalMoves(t *testing.T) {
	b := open(t, hiloLink)
	for _, move := range []string{"flip", "", "sideways"} {
		b.Play(move)
	}
	same(t, "moves", b.Moves, 0)
	b.guesses(hiloMoves + "hl")
	same(t, "guesses", b.Game.Guesses, hiloMoves)
}

func againstComputer(t *testing.T, level hilo.Strategy) *tab {
	b := open(t, "players=2")
	setup := b.Setup()
	setup.Opponent, setup.Seed = save.Opponent(level), "v190"
	b.Deal(setup)
	b.guesses("h")
	return b
}

func TestComputerTakesItsOwnTurnsAtAPace(t *testing.T) {
	b := againstComputer(t, hilo.Counter)
	b.Guess(hilo.Higher)
	b.Play("higher")
	b.SetHidden(true)
	b.wait(5000)
	same(t, "guesses while hidden", b.Game.Guesses, "h")
	b.SetHidden(false)
	b.wait(900)
	same(t, "status", b.Status.Text, "Four of spades. The computer’s lower was right. Three to go.")

	b = b.another()
	b.wait(10_000)
	same(t, "guesses after a reload", b.Game.Guesses, "hlh")
	same(t, "computer's turn", b.ComputersTurn(), false)
}

func TestEveryLevelCanFinishAGame(t *testing.T) {
	for _, level := range hilo.Strategies() {
		b := againstComputer(t, level)
		for !b.Ended {
			b.Play(hilo.Middle.Choose(b.HiLo.View, nil).String())
			b.wait(1000)
		}
		same(t, "headline", slices.Contains([]string{"You win!", "Computer wins."}, b.Result().Headline), true)
		same(t, "recorded", b.Records()[0].Opponent, save.Opponent(level))
	}
}

func TestNamesAreToldButNeverShared(t *testing.T) {
	b := open(t, "players=2")
	setup := b.Setup()
	setup.Names, setup.Seed = [2]string{"<b>", "小明"}, "v190"
	b.Deal(setup)
	b.guesses("lhhllhllhhlhhhlhhhllhlhlhllhlh")
	same(t, "headline", b.Result().Headline, "小明 wins!")
	same(t, "last card", b.HiLo.RunEnd.Result, hilo.Win)
	b.Game.Names[1] = "نور 2"
	same(t, "right to left", b.Result().Headline, "\u2068نور 2\u2069 wins!")
	text, fragment := b.Share()
	same(t, "text", text, "Higher or Lower, two players: 30 guesses, 00:00:00. Play the same deal:")
	same(t, "link", fragment, b.Game.Deal().Fragment())
}

func TestAGlanceAtTheCoachMarksTheGame(t *testing.T) {
	b := open(t, hiloLink)
	b.SetCoach(true)
	b.SetCoach(false)
	b.guesses(hiloMoves)
	same(t, "coached games", b.Records()[0].Coached, 1)
	b.NewGame()
	same(t, "next game coached", b.Game.Coached, false)
}
