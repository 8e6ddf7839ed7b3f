package banktable

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/guessing"
	"cardtable/internal/guessing/banking"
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
	case s.Last.Move == banking.Bank:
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
	card := guesstable.MsgCardTurned.With("card", turned)
	if out.Verdict != banking.Right {
		card = guesstable.MsgCardAfterCard.With("card", turned, "before", out.Before.Showing)
	}
	verdict := guesstable.TellVerdict(guessing.Guess(out.Move), out.Verdict, out.Before.Pot, out.Before.Adds())
	return words.Sentences(card, verdict)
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
