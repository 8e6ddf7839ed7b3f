package ui

import (
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/war"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (a *App) rulesPanel() app.UI {
	game := a.table.Game
	rules := hiloRules(game.HiLo)
	if game.Kind == replay.War {
		rules = warRules(game.War)
	}
	var items []app.UI
	for _, rule := range rules {
		items = append(items, app.Dt().Text(rule.label), app.Dd().Text(rule.value))
	}
	return a.sheet("How to play",
		app.Dl().Class("rules").Body(items...),
		a.button("changeRules", a.opener(a.setupPanel)).Text("Players and house rules"),
	)
}

func hiloRules(o hilo.Options) []fact {
	ace, tie := "low", "A card of the same value wipes your points, and you get five new cards."
	if o.AceHigh {
		ace = "high"
	}
	if o.TieIsMiss {
		tie = "A card of the same value is an ordinary miss."
	}
	rules := []fact{
		{"Guess", "You have five cards, the first face up. Say whether the next is higher or lower. Aces are " + ace + " and suits do not count."},
		{"Point", "Four right guesses in a row finish the row: you score a point and get five new cards."},
		{"Miss", "After a wrong guess, the face-up cards are replaced and you start from the first again. You keep your points."},
		{"Tie", tie},
		{"Deck", "When the deck runs out, all 52 cards are shuffled and dealt again. Points are kept."},
	}
	goal := "Reach " + table.Count(o.Points, "point") + ", as quickly as you can."
	if o.Players > 1 {
		rules = append(rules, fact{"Turns", "Each player has a row, from one deck. The turn passes after a point, a miss or a tie."})
		goal = "Be the first to " + table.Count(o.Points, "point") + "."
	}
	return append(rules, fact{"Win", goal})
}

func warRules(o war.Options) []fact {
	pickup := "Cards that you take are shuffled and go under your pile."
	if o.Ordered {
		pickup = "Cards that you take go under your pile in order, your own first. If both piles come round to an earlier order, the game is a draw."
	}
	return []fact{
		{"Deal", "The deck of " + table.Count(o.Cards(), "card") + " is shuffled and cut into two piles."},
		{"Flip", "Both players turn up their top card, and the higher takes both. Aces are high and suits do not count."},
		{"War", "After a tie, each lays " + table.Count(o.Down, "card") + " face down, or all but their last, and the next flip takes everything. Wars can repeat."},
		{"Pickup", pickup},
		{"Win", "Take every card. A player who ties with their last card loses; if both do, it is a draw."},
	}
}
