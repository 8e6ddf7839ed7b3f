package banktable

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// status tells the latest move. What the chips show is added for those who cannot see them.
func (d *driver) status(s Scene) table.Status {
	var showing string
	if s.Dealt {
		showing = words.CardShowing.With("card", s.Own.Showing)
	}
	switch {
	case s.Last == nil:
		return table.Status{Text: d.greeting(), Aside: showing}
	case s.Last.Move == bank.Bank:
		return table.Status{Text: msgBankedPot.With("n", s.Own.Saved(), "total", s.Own.Banked), Aside: showing}
	}
	own := msgOwnStanding.With("n", s.Own.Banked, "left", s.Own.Left())
	rival := msgRivalStanding.With("player", d.setup.Player(1), "n", s.Rival.Banked, "pot", s.Rival.Pot)
	return table.Status{Text: words.Sentences(tell(*s.Last), advice(s.Own.View)), Aside: words.Sentences(own, rival)}
}

func (d *driver) greeting() string {
	if d.setup.Opponent != replay.Challenger {
		return msgPrompt.String()
	}
	challenge := msgChallenge.With("player", d.setup.Player(1), "n", d.rival.Total())
	return words.Sentences(challenge, MsgInBrief.String())
}

// tell puts a guess into words.
func tell(out bank.Outcome) string {
	turned := out.After.Showing
	guess := guessing.Guess(out.Move)
	if out.Verdict == bank.Right {
		return words.Sentences(
			guesstable.MsgCardTurned.With("card", turned),
			guesstable.MsgGuessRight.For(guess).String(),
			msgPotIs.With("n", out.Before.Pot+out.Before.Adds()),
		)
	}
	wrong := guesstable.MsgGuessWrong.For(guess)
	if out.Verdict == bank.Tie {
		wrong = msgBankTie
	}
	var lost string
	if out.Before.Pot > 0 {
		lost = msgPotLost.With("n", out.Before.Pot)
	}
	return words.Sentences(
		guesstable.MsgCardAfterCard.With("card", turned, "before", out.Before.Showing),
		wrong.String(),
		lost,
	)
}

// advice teaches banking until the player has done it, and warns of the end.
func advice(own bank.View) string {
	switch {
	case own.Left() == 1:
		return msgLastCardBanks.String()
	case own.Banked == 0 && own.Pot > 0:
		return msgBankOrRisk.String()
	}
	return ""
}
