package table

import (
	"math"
	"strconv"
	"strings"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/war"
)

// Plural is the plural of one of our nouns.
func Plural(noun string) string {
	if strings.HasSuffix(noun, "s") {
		return noun + "es"
	}
	return noun + "s"
}

// Count puts a number before a noun: "1 flip", "2 guesses".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// Percent writes a share of 1 as a whole percentage.
func Percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

// Capital starts a word of ours with a capital letter.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Title is the name of a game.
func Title(kind replay.Kind) string {
	if kind == replay.War {
		return "War"
	}
	return "Higher or Lower"
}

// MoveName is what a game calls a move.
func MoveName(kind replay.Kind) string {
	if kind == replay.War {
		return "flip"
	}
	return "guess"
}

// Describe names a game and whatever sets its rules and players apart.
func Describe(rules replay.Game, opponent save.Opponent) string {
	parts := []string{Title(rules.Kind)}
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(opponent == save.Friend, "two players")
	if rules.Kind == replay.War {
		o, standard := rules.War, war.Default()
		add(o.Ranks != standard.Ranks, Count(o.Ranks, "rank"))
		add(o.Suits != standard.Suits, Count(o.Suits, "suit"))
		add(o.Down != standard.Down, strconv.Itoa(o.Down)+" face down")
		add(o.Ordered, "ordered pickup")
	} else {
		o := rules.HiLo
		add(opponent != "" && opponent != save.Friend, "against "+string(opponent))
		add(o.Points != hilo.Default().Points, "to "+Count(o.Points, "point"))
		add(o.AceHigh, "ace high")
		add(o.TieIsMiss, "ties miss")
	}
	return strings.Join(parts, ", ")
}
