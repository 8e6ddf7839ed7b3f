package ui

import (
	"strings"
	"testing"
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/table/tabletest"
	"cardtable/internal/ui/uitest"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func TestTimerShowsHoursMinutesAndSeconds(t *testing.T) {
	page := uitest.Mount(t, &Timer{Elapsed: time.Hour + 62900*time.Millisecond})
	page.Expect("time", page.One("#timer").Text, "01:01:02")
}

func TestTopBarMarksTheOpenGameAndSwitches(t *testing.T) {
	var switched replay.Kind
	page := uitest.Mount(t, &TopBar{Tabs: tabs, Open: "hilo", Muted: true, Timer: &Timer{}, OnSwitch: func(kind replay.Kind) { switched = kind }})
	page.Expect("open", page.One("#showHilo").Attrs["aria-pressed"], "true")
	page.Expect("muted", page.One("#mute").Attrs["aria-pressed"], "true")
	page.Click("#showWar")
	page.Expect("switched to", switched, replay.Kind("war"))
}

func TestWinOverlayIsHiddenUntilThereIsAResult(t *testing.T) {
	again := false
	page := uitest.Mount(t, &WinOverlay{})
	page.Expect("hidden", page.One("#winOverlay").Attrs["hidden"], "true")
	page.Update(&WinOverlay{
		Summary: table.Summary{Headline: "A draw.", Reason: "Why."}, Time: "00:01:00", OnShare: func() {},
		Figures: []widget.Fact{{Label: words.Flips, Value: "3"}}, OnPlayAgain: func() { again = true },
	})
	page.Expect("text", page.One("#winOverlay").Text, "A draw.Why.Time00:01:00Flips3Play again ShareReplay")
	page.Click("#playAgain")
	page.Expect("played again", again, true)
}

func TestReplayControlsSayWhereTheyAre(t *testing.T) {
	page := uitest.Mount(t, &ReplayControls{At: 1, Total: 1, NMoves: words.NFlips})
	page.Expect("place", page.One(".scrub").Text, "Replay 1 of 1 flip")
	page.Expect("at the end", page.One("#stepForward").Attrs["aria-disabled"], "true")
	page.Expect("speed buttons", len(page.All("#speed")), 0)
}

func TestNoticeIsDismissed(t *testing.T) {
	dismissed := false
	page := uitest.Mount(t, &Notice{Text: "Trouble.", OnDismiss: func() { dismissed = true }})
	page.Click("#dismiss")
	page.Expect("dismissed", dismissed, true)
}

func TestKeysFollowTheOpenGame(t *testing.T) {
	b := tabletest.Open(tabletest.WarLink)
	works := func(key string) bool { return keyboard{table: b.Table}.action(key) != nil }
	tabletest.Same(t, "Space, H and P in War", [3]bool{works(" "), works("h"), works("p")}, [3]bool{true, false, true})
	b.Switch("hilo")
	tabletest.Same(t, "and in Higher or Lower", [3]bool{works(" "), works("h"), works("p")}, [3]bool{false, true, false})
	b.SetPanel("any")
	tabletest.Same(t, "H under a panel", works("h"), false)
}

func TestEveryGameHasAView(t *testing.T) {
	for _, rules := range replay.Games {
		if html := app.HTMLString(Shell(rules.Kind())); !strings.Contains(html, `id="`+viewOf(rules.Kind()).MainControl+`"`) {
			t.Errorf("the first screen of %s lacks its main control:\n%s", rules.Kind(), html)
		}
	}
}
