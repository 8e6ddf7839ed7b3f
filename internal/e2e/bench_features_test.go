//go:build bench

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardtable/internal/card"
	"cardtable/internal/games/bank"
	"cardtable/internal/games/hilo"
	"cardtable/internal/games/war"
	"cardtable/internal/guessing"
	"cardtable/internal/replay"
)

// timeOf is the milliseconds that a script takes, with the layout that it causes.
func timeOf(page *Page, script string) float64 {
	return Eval[float64](page, `{
		const start = performance.now();
		`+script+`;
		document.body.offsetHeight;
		performance.now() - start;
	}`)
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
		pressAndSettle(page, page.Middle("#flip"))
		time.Sleep(time.Second)
		first = append(first, timeOf(page, "skip.click()"))
		page.SetFragment(link)
		page.waitMoves(0)
		later = append(later, timeOf(page, "skip.click()"))
		page.waitMoves(flips)
		page.Close()
	}
	fmt.Printf("\nSkip to the end of a game of %d flips: %.0f ms the first time, then %.0f ms\n\n",
		flips, median(first), median(later))
}

// backupOf is a backup of so many games of the usual length.
func backupOf(t *testing.T, games int) string {
	entries, random := make([]string, games), rand.NewPCG(1, 2)
	for i := range entries {
		seed, moves := card.RandomSeed(random), []byte{}
		for deal := hilo.New(hilo.Default(), seed); !deal.Over(); {
			out, err := deal.Guess(guessing.Middle.Choose(deal.View().Question(), nil))
			check(t, err)
			moves = append(moves, byte(out.Guess))
		}
		const entry = `{"id": "g%d", "link": "seed=%s&moves=%s", ` +
			`"started": %d, "date": "2026-01-01", "elapsedMs": 60000}`
		entries[i] = fmt.Sprintf(entry, i, seed, moves, 1e12+i)
	}
	return backupHead + strings.Join(entries, ",") + "]}"
}

const backupHead = `{"format": "cardtable-backup", "version": 2, "history": [`

// timeUntil is the milliseconds from a script until a condition holds and the page is laid out.
func timeUntil(page *Page, script, condition string) float64 {
	return Eval[float64](page, `new Promise((done) => {
		const start = performance.now();
		new MutationObserver((_, observer) => {
			if (!(`+condition+`)) return;
			observer.disconnect();
			document.body.offsetHeight;
			done(performance.now() - start);
		}).observe(document.body, { childList: true, subtree: true, characterData: true });
		`+script+`
	})`)
}

// timeImport is the seconds from choosing a file until the notice.
func timeImport(page *Page, file string) float64 {
	page.Run(`addEventListener("change", () => (window.chosenAt = performance.now()), true)`)
	page.importFile(file)
	page.WaitVisible("#notice")
	return Eval[float64](page, "(performance.now() - chosenAt) / 1000")
}

func TestBenchHistory(t *testing.T) {
	s := subject{host: ShippedSite(t), isGame: true}
	table := "| Games in the history | Importing them | Start-up | A move | Opening the records | Memory then |\n" +
		"|--:|--:|--:|--:|--:|--:|\n"
	for _, games := range []int{0, 1000, 10_000, 100_000} {
		page := s.open(t, "", ReducedMotion, timeReady, WatchMemory)
		imported := timeImport(page, backupOf(t, games))
		var starts, records []float64
		for range 7 {
			page.Open(longGame)
			starts = append(starts, Eval[float64](page, "readyAt"))
			page.clickAll("#menu")
			time.Sleep(time.Second) // for the browser to finish starting, as it has before a player gets there
			records = append(records, timeUntil(page, "records.click()", recordsShown))
			page.clickAll("#close")
		}
		memory := page.Memory() / 1e6
		same(t, "games in the records", strings.ReplaceAll(page.gamesPlayed(), ",", ""), strconv.Itoa(games))
		moves := sample(200, func() float64 { return timeOf(page, `play("higher")`) })
		table += fmt.Sprintf("| %d | %.1f s | %.0f ms | %.1f ms | %.0f ms | %.0f MB |\n",
			games, imported, median(starts), median(moves), median(records), memory)
		page.Close()
	}
	fmt.Printf("\n%s\n", table)
}

func TestBenchBadBackup(t *testing.T) {
	for _, head := range []string{backupHead, `{"history": [`} {
		page := subject{host: ShippedSite(t), isGame: true}.open(t, "", ReducedMotion, WatchMemory)
		took := timeImport(page, head+strings.Repeat("{},", 10_000_000/3)+"{}]}")
		fmt.Printf("\nRefusing 10 MB of empty games after %s: %.1f s and %.0f MB\n\n", head, took, page.Memory()/1e6)
	}
}

// longestStall is the most milliseconds between two tasks, until the panel has all its figures.
const longestStall = `new Promise((done) => {
	let last = performance.now(), longest = 0;
	const timer = setInterval(() => {
		const now = performance.now();
		longest = Math.max(longest, now - last);
		last = now;
		if (panel.textContent.includes("Working")) return;
		clearInterval(timer);
		done(longest);
	});
})`

// The slowest legal input of each panel that works anything out.
func TestBenchPanels(t *testing.T) {
	long, game := []byte{}, hilo.New(hilo.Options{Players: 1, Points: 5}, "long")
	for !game.Over() {
		guess := guessing.Counter.Choose(game.View().Question(), nil)
		if len(long) < replay.MaxMoves-1000 {
			guess = guessing.Higher + guessing.Lower - guess
		}
		_, err := game.Guess(guess)
		check(t, err)
		long = append(long, byte(guess))
	}
	longLink := "#points=5&seed=long&moves=" + string(long)
	bankMoves, _ := bank.Hard.Play("v5")
	table := "| Panel | Answers in | Longest stall after that |\n|---|--:|--:|\n"
	for _, c := range []struct{ name, link, before, press string }{
		{"Review of " + strconv.Itoa(len(long)) + " guesses", longLink, "", "reviewReplay"},
		{"Review of Bank It", bankLink + "&moves=" + bankMoves, "", "reviewReplay"},
		{"War's set-up, with its longest games", "#game=war&suits=6&down=1", "menu.click()", "setup"},
		{"Daily deal", "", "", "daily"},
	} {
		var answers, stalls []float64
		for range 5 {
			page := subject{host: ShippedSite(t), isGame: true}.open(t, c.link, ReducedMotion)
			page.Run(c.before)
			time.Sleep(time.Second)
			answers = append(answers, timeOf(page, c.press+".click()"))
			stalls = append(stalls, Eval[float64](page, longestStall))
			page.Close()
		}
		table += fmt.Sprintf("| %s | %.0f ms | %.0f ms |\n", c.name, median(answers), median(stalls))
	}
	fmt.Printf("\n%s\n", table)
}
