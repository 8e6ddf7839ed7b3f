package apptest

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"
)

func (tab *Tab) number(selector string) int {
	n, _ := strconv.Atoi(tab.Text(selector)) // A fault in the sum then shows it.
	return n
}

var clockFace = regexp.MustCompile(`^\d\d:\d\d:\d\d$`)

// fault is "" if the page is as it must be between any two actions.
func (tab *Tab) fault() string {
	var faces []string
	for _, card := range tab.All("img[name=pCardImg], .played img, .stakes img") {
		if name := card.Attrs["alt"]; slices.Contains(faces, name) {
			return name + " is there twice"
		} else if name != faceDown {
			faces = append(faces, name)
		}
	}
	switch {
	case !clockFace.MatchString(tab.Text("#timer")):
		return "the timer reads " + tab.Text("#timer")
	case tab.Panel() == "" && tab.Status() == "":
		return "the status line is empty"
	case tab.Shows("#table.party") && len(tab.All(".chair[aria-current=true]")) != 1:
		return "not just one seat is to move"
	case tab.Shows("#table.war"):
		pool, _ := strconv.Atoi(tab.Attr("#stage", "data-pool"))
		cards := pool + tab.number("#warCount1") + tab.number("#warCount2")
		if deck := tab.Attr("#stage", "data-deck"); strconv.Itoa(cards) != deck {
			return fmt.Sprint(cards, " cards of ", deck)
		}
	}
	return ""
}

// doSomething does one random thing, and names it.
func doSomething(tab *Tab, random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	switch roll := random.IntN(100); {
	case roll < 55:
		controls := tab.Controls()
		control := controls[random.IntN(len(controls))]
		if control.Matches("button, summary, .own, [type=radio]") {
			tab.PressElement(control)
		}
		return "press " + control.Attrs["id"]
	case roll < 67:
		key := pick("h", "l", "b", "f", "a", "p", "m", "?", " ", "ArrowLeft", "ArrowRight", "Escape", "Escape")
		tab.Keys(key)
		return "key " + key
	case roll < 77:
		tab.play("hlbfhf")
		return "play()"
	case roll < 90:
		tab.Wait(time.Duration(random.IntN(1500)) * time.Millisecond)
		return "wait"
	case roll < 94:
		link := pick(warLink, bankLink, "game=war&ranks=3&suits=6", "players=2&points=1", "points=1", "coach=on",
			hiloLink+"&rival="+hiloMoves, hiloLink+"&moves=hhhl", "100%", "game=party", partyOfTwo)
		tab.Follow(link)
		return "link " + link
	case roll < 96:
		tab.Back()
		return "Back"
	case roll < 98:
		tab.SetHidden(true)
		tab.Now = tab.Now.Add(9 * time.Hour)
		tab.SetHidden(false)
		return "away"
	default:
		tab.Reload()
		return "reload"
	}
}

func TestRandomActionsKeepThePageSound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	first := Open(t, "")
	tabs := []*Tab{first, first.Open("")}
	var done []string
	for range 2000 {
		tab := tabs[random.IntN(10)/9]
		done = append(done, doSomething(tab, random))
		if fault := tab.fault(); fault != "" {
			t.Fatalf("%s after %q", fault, done[max(0, len(done)-15):])
		}
	}
}
