package e2e

import (
	"fmt"
	"testing"
)

// Deals that the tests know by heart.
const (
	hiloSeed  = "v91"
	hiloMoves = "hhhlhhlhhhlhlhll"
	bankLink  = "#game=bank&seed=v5" // 2D 4D AC 7S 5D
	// Flips 9 and 10 are ties, and player 1 wins on flip 38.
	warLink = "#game=war&seed=v260"
)

var guessOf = map[rune]string{'h': "higher", 'l': "lower"}

// playGuesses makes guesses through the page's global play().
func (p *Page) playGuesses(moves string) {
	p.t.Helper()
	p.Run(fmt.Sprintf(`for (const move of %q) play(move === "h" ? "higher" : "lower")`, moves))
}

func (p *Page) playFlips(flips int) {
	p.t.Helper()
	p.Run(fmt.Sprintf(`for (let i = 0; i < %d; i++) play("flip")`, flips))
}

func (p *Page) waitMoves(moves int) {
	p.t.Helper()
	p.WaitVisible(fmt.Sprintf(`#table[data-moves="%d"]:not(.dealing)`, moves))
}

// skip presses War's Skip, which is folded away until autoplay has been asked for.
func (p *Page) skip() {
	p.t.Helper()
	p.Run("autoplay.click(), autoplay.click()")
	p.clickAll("#skip")
}

// finishBank plays Bank It to its end by a rule of thumb.
func (p *Page) finishBank() {
	p.t.Helper()
	p.Run(`while (winOverlay.hidden) play(pot.textContent >= 6 ? "bank" : /^(Ace|Two|Three|Four|Five|Six|Eight)/.test(bankCard.alt) ? "higher" : "lower")`)
	p.waitStill()
}

// row names player 1's cards.
func (p *Page) row() []string {
	p.t.Helper()
	return Eval[[]string](p, `[...document.querySelectorAll("#playerArea img[name=pCardImg]")].map((img) => img.alt)`)
}

func (p *Page) clickAll(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.Click(selector)
		p.waitStill()
	}
}

// waitStill waits for animations to end and images to load.
func (p *Page) waitStill() {
	p.t.Helper()
	p.WaitFor(`document.getAnimations().every((a) => a.playState !== "running") && [...document.images].every((img) => img.complete)`)
}

func (p *Page) typeInto(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.Press(text)
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
