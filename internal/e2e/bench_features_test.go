//go:build bench

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/save/savetest"
	"cardtable/internal/war"
)

// timeOf is the milliseconds that a script takes, with the layout that it causes.
func timeOf(page *Page, script string) float64 {
	return Eval[float64](page, `{ const start = performance.now(); `+script+`; document.body.offsetHeight; performance.now() - start }`)
}

func TestBenchSkip(t *testing.T) {
	seed, flips := 0, 0
	for flips < 2000 {
		seed++
		game := war.New(war.Default(), card.Seed(strconv.Itoa(seed)))
		game.Finish()
		flips = game.Tally().Flips
	}
	s := subject{host: ShippedSite(t), isGame: true}
	link := "#game=war&seed=" + strconv.Itoa(seed)
	var first, later []float64
	for range 5 {
		page := s.open(t, link)
		pressAndSettle(page, "#flip")
		time.Sleep(time.Second)
		first = append(first, timeOf(page, "skip.click()"))
		page.SetFragment(link)
		page.waitMoves(0)
		later = append(later, timeOf(page, "skip.click()"))
		page.waitMoves(flips)
		page.Close()
	}
	fmt.Printf("\nSkip to the end of a game of %d flips: %.0f ms the first time, then %.0f ms\n\n", flips, median(first), median(later))
}

// storedHistory is what localStorage holds after so many games, as JSON.
func storedHistory(t *testing.T, games int) []byte {
	memory := savetest.Memory{}
	store, random := save.Open(memory), rand.NewPCG(1, 2)
	for i := range games {
		game := save.Entry{Script: replay.Script{Rules: replay.Games[0]}, Started: int64(1e12 + i), Date: "2026-01-01", Elapsed: time.Minute}
		game.ID, game.Seed = string(card.RandomSeed(random)), card.RandomSeed(random)
		for deal := hilo.New(hilo.Default(), game.Seed); !deal.Over(); {
			out, err := deal.Guess(hilo.Middle.Choose(deal.View(), nil))
			check(t, err)
			game.Moves += string(rune(out.Guess))
		}
		store.Save(game)
	}
	text, err := json.Marshal(memory)
	check(t, err)
	return text
}

func TestBenchHistory(t *testing.T) {
	s := subject{host: ShippedSite(t), isGame: true}
	table := "| Games in the history | Start-up | A move | Opening the records |\n|--:|--:|--:|--:|\n"
	for _, games := range []int{0, 1000, 10_000} {
		page := s.open(t, "", ReducedMotion, timeReady)
		page.Run(fmt.Sprintf("void Object.assign(localStorage, %s)", storedHistory(t, games)))
		var starts, records []float64
		for range 7 {
			page.Open(longGame)
			starts = append(starts, Eval[float64](page, "readyAt"))
			page.Click("#menu")
			records = append(records, timeOf(page, "records.click()"))
			page.Click("#close")
		}
		same(t, "games in the records", page.gamesPlayed(), strconv.Itoa(games))
		moves := sample(200, func() float64 { return timeOf(page, `play("higher")`) })
		table += fmt.Sprintf("| %d | %.0f ms | %.1f ms | %.0f ms |\n", games, median(starts), median(moves), median(records))
		page.Close()
	}
	fmt.Printf("\n%s\n", table)
}
