package warview_test

import (
	"testing"

	"cardtable/internal/games/war/wartable"
	. "cardtable/internal/games/war/warview"
	"cardtable/internal/table/tabletest"
	"cardtable/internal/ui/uitest"
	"cardtable/internal/words"
)

var players = [2]words.Player{{}, {Name: "Ada"}}

func TestFieldShowsAWarAndThenItsSpoils(t *testing.T) {
	b := tabletest.Open(tabletest.WarLink)
	b.Flips(9)
	page := uitest.Mount(t, &Field{Scene: b.War(), Players: players, Cards: 52})
	page.Expect("banner", page.One(".banner").Text, "War!")
	page.Expect("glowing pairs", len(page.All(".tied")), 1)
	page.Expect("card", page.One("#warCard1").Attrs["alt"], "Five of diamonds")
	page.Expect("piles", page.One("#warCount1").Text+" "+page.One("#warCount2").Text, "24 20")
	b.Flips(2)
	page.Update(&Field{Scene: b.War(), Players: players, Cards: 52, Taking: true})
	page.Expect("banner", page.One(".banner").Text, "+18")
	page.Expect("cards flying", len(page.All(".trophy.to1")), 2)
}

func TestOnlyAPlayablePileFlips(t *testing.T) {
	flipped := -1
	scene := tabletest.Open(tabletest.WarLink).War()
	page := uitest.Mount(
		t,
		&Field{
			Scene:    scene,
			Players:  players,
			Cards:    52,
			Playable: [2]bool{false, true},
			OnFlip:   func(seat int) { flipped = seat },
		},
	)
	page.Expect("first pile", len(page.All("#pile1")), 0)
	page.Click("#pile2")
	page.Expect("flipped", flipped, 1)
}

func TestFriendsHaveAFlipButtonEach(t *testing.T) {
	flipped := -1
	page := uitest.Mount(t, &FlipButtons{Running: true})
	page.Expect("auto", page.One("#autoplay").Text, "Pause")
	page.Expect("against the computer", page.One("#controls").Text, "Flip")
	page.Update(
		&FlipButtons{
			Friends: true,
			Players: players,
			Turned:  [2]bool{true, false},
			OnFlip:  func(seat int) { flipped = seat },
		},
	)
	page.Expect("waiting", page.One("#flip").Attrs["aria-disabled"], "true")
	page.Click("#flip2")
	page.Expect("flipped", flipped, 1)
}

func TestAutoplaysControlsWaitUntilTheyAreWanted(t *testing.T) {
	skipped := false
	page := uitest.Mount(t, &AutoplayButtons{Speed: &SpeedButton{Speed: wartable.Fast}, OnSkip: func() { skipped = true }})
	page.Expect("folded away", page.One(".autoplay").Attrs["hidden"], "true")
	page.Expect("speed", page.One("#speed").Attrs["aria-label"], "Speed: Fast")
	page.Click("#skip")
	page.Expect("skipped", skipped, true)
}

func TestLeadChartHasATextEquivalent(t *testing.T) {
	page := uitest.Mount(t, &LeadChart{Leads: []int8{0, 2, 0, -4}, Players: players, Cards: 52})
	page.Expect(
		"summary",
		page.One(".lead").Attrs["aria-label"],
		"Biggest leads in 3 flips. You: 2. Ada: 4.",
	)
}
