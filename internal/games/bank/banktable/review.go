package banktable

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/guessing/banking"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// A Review is all that the review panel shows about a finished game.
type Review struct {
	Own, Rival bank.Course
	Mistakes   int
	// Deciding are the cards that moved the game most.
	Deciding []bank.Moment
}

// NewReview reviews a finished game.
func NewReview(entry save.Entry) table.Task {
	r := &Review{Own: bank.Follow(entry.Seed, entry.Moves), Rival: rivalOf(entry.Script)}
	moments := bank.Moments(entry.Seed, entry.Moves, r.Rival)
	for _, m := range moments {
		if !m.Sound() || m.WrongSide {
			r.Mistakes++
		}
	}
	r.Deciding = bank.Deciding(moments)
	return r
}

// Step has nothing to do, since one deck is reviewed at once.
func (*Review) Step() (more bool) { return false }

// Lead is the game in one sentence.
func (r *Review) Lead() string {
	if r.Mistakes == 0 {
		return msgFlawless.With("total", r.Own.Total())
	}
	return msgReviewLead.With("total", r.Own.Total(), "n", r.Mistakes)
}

// BookmarkAt is where the replay opens to show a moment.
func BookmarkAt(m bank.Moment) table.Bookmark {
	return table.Bookmark{Moves: m.Moves, Remark: words.Sentences(Describe(m), Judge(m).String())}
}

// Describe says what was at stake at a moment, and what came of it.
func Describe(m bank.Moment) string {
	odds := m.Stake.Odds()
	choice := msgRisked.For(m.Guess)
	chance := odds.Chance(m.Guess)
	if m.Banked {
		choice = msgBankedInstead
		chance = odds.Chance(odds.Best())
	}
	stake := m.Stake
	risk := choice.With("card", stake.Showing, "pot", stake.Pot, "adds", stake.Adds(), "chance", words.Percent(chance))
	switch {
	case m.Swing > 0:
		return words.Sentences(risk, msgGainedOnRival.With("n", m.Swing))
	case m.Swing < 0:
		return words.Sentences(risk, msgLostToRival.With("n", -m.Swing))
	}
	return words.Sentences(risk, msgLevelWithRival.String())
}

// Judge keeps a choice apart from its luck.
func Judge(m bank.Moment) words.Message {
	// A bank pays off if the next card would have lost the pot.
	paidOff := (m.Verdict == banking.Right) != m.Banked
	switch {
	case m.Sound() && m.Cost > 0:
		return msgCloseCall
	case m.Sound() && paidOff:
		return msgSoundChoice
	case m.Sound():
		return msgSoundButUnlucky
	case paidOff:
		return msgJustLucky
	case m.Banked:
		return msgTooCareful
	}
	return msgTooBold
}
