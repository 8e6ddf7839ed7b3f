package ui

import (
	"strings"

	"cardtable/internal/browser"
	"cardtable/internal/card"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
)

// pageEffects keep what lies outside the component tree in step with the table:
// the theme, the loaded card images and the running animations.
type pageEffects struct {
	page    Page
	storage save.Storage

	// What the last draw left behind.
	match *table.Match
	beat  int
	phase table.Phase
	look  string
	deck  deck

	images browser.Images
}

// A deck is the set of images that can turn up.
type deck struct {
	faces widget.Faces
	suits int
}

func (p *pageEffects) listen() {
	p.images = browser.Images{}
	browser.OnImagesForgotten(func() {
		clear(p.images)
		p.holdCards()
	})
}

func (p *pageEffects) apply(t *table.Table) {
	before, m := *p, t.Match
	p.match, p.beat, p.phase = m, m.Pacer.Beat, m.Pacer.Phase
	p.look = strings.Join(strings.Fields(string(m.Plugin.Kind)+" "+t.Settings.Theme+" "+t.Settings.Language), " ")
	p.deck = deck{view.Faces(t), max(card.StandardSuits, viewOf(m.Plugin.Kind).Suits(m.Entry.Rules))}

	switch stage := browser.Element("stage"); {
	case before.match == nil && m.Entry.Moves != "" && !m.Pacer.Busy():
		stage.FinishAnimations() // the last move has been seen already
	case before.match != nil && (p.match != before.match || p.beat != before.beat) && m.Pacer.Phase == before.phase && m.Pacer.Phase != table.Resting:
		stage.RestartAnimations() // a change of phase starts its own
	}
	if p.look != before.look {
		p.page.SetData("theme", t.Settings.Theme)
		// The loader reads this before the first paint. Without it, the page only starts plainer.
		_ = p.storage.Set(save.LookKey, p.look)
	}
	if p.deck != before.deck {
		browser.Clock{}.After(0, p.holdCards) // after the paint
	}
}

// holdCards loads every face that can turn up, so that none turns over blank.
func (p *pageEffects) holdCards() {
	p.images.Hold(card.BackSrc)
	for _, c := range card.NewDeck(card.Ranks, p.deck.suits) {
		p.images.Hold(p.deck.faces.Src(c))
	}
}
