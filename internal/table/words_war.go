package table

import (
	"strconv"
	"strings"

	"cardtable/internal/war"
)

const warPrompt = "Flip a card each. The higher card takes both; a tie means war."

func (t *Table) warStatus() Status {
	for player, turned := range t.Game.Turned {
		if turned {
			return Status{Text: t.does(player, "turn") + " the " + t.war.Top(player).Name() + ". " + t.Whose(1-player) + " turn."}
		}
	}
	if t.Game.Flips == 0 {
		return Status{Text: warPrompt}
	}

	last := t.War.last
	status := Status{
		Text:  last.Up[0].Name() + " against " + last.Up[1].Name() + ". ",
		Aside: strconv.Itoa(t.war.Count(0)) + " cards to " + strconv.Itoa(t.war.Count(1)) + ".",
	}
	switch {
	case t.war.Over():
		status.Text += t.headline()
	case last.Tied:
		status.Text += "War! " + Count(last.Pool, "card") + " at stake."
	case last.Pool > 2:
		status.Text += t.does(last.Taker, "win") + " the war and " + Count(last.Pool, "card") + "."
		status.Aside = t.captured(1-last.Taker) + " " + status.Aside
	default:
		status.Text += t.does(last.Taker, "take") + " both."
	}
	return status
}

func (t *Table) captured(loser int) string {
	var ranks []string
	for _, c := range t.war.Laid(loser) {
		ranks = append(ranks, c.RankName())
	}
	return "Captured: " + strings.Join(ranks, ", ") + "."
}

func (t *Table) warReason() string {
	switch winner := t.war.Winner(); t.war.Ending() {
	case war.AllCards:
		return t.does(winner, "hold") + " all " + Count(t.Game.War.Cards(), "card") + "."
	case war.OutInWar:
		return t.mention(1-winner) + " ran out of cards in a war."
	case war.BothOut:
		return "Both players ran out of cards in the same war."
	default:
		return "The hands came round to an earlier order, so the game would never end."
	}
}
