package hilo

import (
	"cardtable/internal/card"
	"cardtable/internal/guessing"
)

// A View is what the players can see at one moment. It holds no face-down
// card, so whatever is built from it can neither leak one nor cheat.
type View struct {
	Options  Options
	Rows     [MaxPlayers]Row
	Turn     int
	DeckLeft int
	Seen     guessing.Seen
}

// A Row is one player's side of the table.
type Row struct {
	Cards  [RowSize]card.Card // only the first FaceUp are set
	FaceUp int
	Score  int
}

// View returns what the players can see now.
func (g *Game) View() View {
	v := View{Options: g.options, Turn: g.turn, DeckLeft: guessing.DeckSize - g.topCard, Seen: g.seen}
	for i, p := range g.players[:g.options.Players] {
		v.Rows[i] = Row{FaceUp: p.pCurrentCard, Score: p.pScore}
		copy(v.Rows[i].Cards[:], p.pCards[:p.pCurrentCard])
	}
	return v
}

// Showing is the card that the next guess is about.
func (v View) Showing() card.Card {
	row := v.Rows[v.Turn]
	return row.Cards[row.FaceUp-1]
}

// Question is what the player whose turn it is knows about the next card.
func (v View) Question() guessing.Question {
	return guessing.Question{Showing: v.Showing(), Seen: v.Seen, Order: v.Options.Order()}
}

// Odds returns the exact odds of the next guess.
func (v View) Odds() guessing.Odds { return v.Question().Odds() }

// Revealing returns the moment within a guess when its card has been turned
// and scored but nothing has been dealt. v is the view before the guess.
func (v View) Revealing(out Outcome) View {
	row := &v.Rows[out.Player]
	row.Cards[out.Position] = out.Turned
	row.FaceUp++
	row.Score -= out.Lost
	if out.Verdict == Point || out.Verdict == Win {
		row.Score++
	}
	v.Seen.Add(out.Turned)
	return v
}

// CanWin reports whether the next guess wins the game if it holds.
func (v View) CanWin() bool {
	row := v.Rows[v.Turn]
	return row.FaceUp == RowSize-1 && row.Score == v.Options.Points-1
}
