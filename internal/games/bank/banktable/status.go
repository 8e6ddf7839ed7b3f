package banktable

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/games/hilo"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Status tells the latest move. What the chips show is added for those who cannot see them.
func (d *Driver) Status() table.Status {
	s, rival := d.Scene, d.match.Setup().Player(1)
	if s.Last == nil {
		status := table.Status{Text: words.BankPrompt.String()}
		if d.match.Entry.Rival != "" {
			status.Text = words.Sentences(words.BankChallenge.With("player", rival, "n", d.rival.Total()), words.BankInBrief.String())
		}
		if s.Dealt {
			status.Aside = words.CardShowing.With("card", s.Own.Showing)
		}
		return status
	}
	if s.Last.Move == bank.Bank {
		return table.Status{
			Text:  words.BankedPot.With("n", s.Own.Saved(), "total", s.Own.Banked),
			Aside: words.CardShowing.With("card", s.Own.Showing),
		}
	}
	return table.Status{
		Text: words.Sentences(verdict(*s.Last), d.advice()),
		Aside: words.Sentences(
			words.OwnStanding.With("n", s.Own.Banked, "left", s.Own.Left()),
			words.RivalStanding.With("player", rival, "n", s.Rival.Banked, "pot", s.Rival.Pot)),
	}
}

func verdict(out bank.Outcome) string {
	turned, guess := out.After.Showing, hilo.Guess(out.Move)
	if out.Verdict == bank.Right {
		pot := out.Before.Pot + out.Before.Adds()
		return words.Sentences(words.CardTurned.With("card", turned), words.GuessRight.For(guess).String(), words.PotIs.With("n", pot))
	}
	wrong, lost := words.GuessWrong.For(guess), ""
	if out.Verdict == bank.Tie {
		wrong = words.BankTie
	}
	if out.Before.Pot > 0 {
		lost = words.PotLost.With("n", out.Before.Pot)
	}
	return words.Sentences(words.CardAfterCard.With("card", turned, "before", out.Before.Showing), wrong.String(), lost)
}

// advice teaches the one new idea until the player has used it, and warns of the end.
func (d *Driver) advice() string {
	switch own := d.Scene.Own; {
	case own.Left() == 1:
		return words.LastCardBanks.String()
	case own.Banked == 0 && own.Pot > 0:
		return words.BankOrRisk.String()
	}
	return ""
}

// Reason gives the totals.
func (d *Driver) Reason() string {
	own, rival := d.game.View().Banked, d.rival.Total()
	return words.PointsTo.With("n", max(own, rival), "other", min(own, rival))
}

// Boast has a square for each tenth of the deck, by what it added, and then the stars.
func (d *Driver) Boast() (picture, score string) {
	const squares = 10
	entry := d.match.Entry
	course := bank.Follow(entry.Seed, entry.Moves)
	for i := range squares {
		switch gain := course[(i+1)*bank.Guesses/squares].Worth() - course[i*bank.Guesses/squares].Worth(); {
		case gain < 0:
			picture += "🟥"
		case gain < 4:
			picture += "⬜"
		case gain < 9:
			picture += "🟨"
		default:
			picture += "🟩"
		}
	}
	score = words.NPoints.With("n", course.Total()) + " "
	for _, star := range d.Stars() {
		if star.Earned {
			score += "⭐"
		} else {
			score += "☆"
		}
	}
	return picture, score
}
