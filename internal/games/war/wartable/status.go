package wartable

import (
	"strings"

	"cardtable/internal/games/war"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Status tells the latest flip.
func (d *Driver) Status() table.Status {
	m, setup := d.match, d.match.Setup()
	if m.Pacer.Phase == table.Poised {
		return d.told
	}
	if m.Auto && (m.Settings.Speed != table.Slow || !d.unaided) {
		// Flips come too fast to be read or spoken, so the status line holds still.
		return table.Status{Text: words.PlayingByItself.String()}
	}
	for seat, turned := range m.Entry.Turned {
		if turned {
			return table.Status{Text: words.Sentences(
				words.TurnsCard.About(setup.Player(seat), "card", d.game.Top(seat)), words.Turn.About(setup.Player(1-seat)))}
		}
	}
	if m.Entry.Moves == "" {
		return table.Status{Text: words.WarPrompt.String()}
	}

	var outcome, captured string
	switch last := d.last; {
	case d.game.Over():
		outcome = m.Headline()
	case last.Tied:
		outcome = words.WarBegins.With("n", last.Pool)
	case last.Pool > 2:
		outcome, captured = words.WinsWar.About(setup.Player(last.Taker), "n", last.Pool), d.captured(1-last.Taker)
	default:
		outcome = words.TakesBoth.About(setup.Player(last.Taker))
	}
	return table.Status{
		Text:  words.Sentences(words.CardAgainstCard.With("first", d.last.Up[0], "second", d.last.Up[1]), outcome),
		Aside: words.Sentences(captured, words.PileSizes.With("first", d.game.Count(0), "second", d.game.Count(1))),
	}
}

func (d *Driver) captured(loser int) string {
	var ranks []string
	for _, c := range d.game.Laid(loser) {
		ranks = append(ranks, words.Rank(c))
	}
	return words.Captured.With("list", words.List(ranks...))
}

// Reason names the ending.
func (d *Driver) Reason() string {
	switch setup, winner := d.match.Setup(), d.game.Winner(); d.game.Ending() {
	case war.AllCards:
		return words.HoldsAll.About(setup.Player(winner), "n", d.game.Count(winner))
	case war.OutInWar:
		return words.RanOut.About(setup.Player(1 - winner))
	case war.BothOut:
		return words.BothRanOut.String()
	default:
		return words.Endless.String()
	}
}

// Boast has a sword for each of the first few wars.
func (d *Driver) Boast() (picture, score string) {
	tally := d.game.Tally()
	return "🃏" + strings.Repeat("⚔️", min(tally.Ties, 10)), words.Details(words.NFlips.With("n", tally.Flips), words.NWars.With("n", tally.Ties))
}
