package banktable

import (
	"cardtable/internal/games/bank"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// A Review is all that the review panel shows about a finished game.
type Review struct {
	Own, Rival bank.Course
	Lead       string // the game in one sentence
	Moments    []Moment
}

// A Moment is one of the cards that decided the game, in words.
type Moment struct {
	Card            int // counted from 1, as a guess
	What, Judgement string
	Sound           bool
	Replay          table.Moment
}

// NewReview reviews a finished game.
func NewReview(entry save.Entry) Review {
	r := Review{Own: bank.Follow(entry.Seed, entry.Moves), Rival: replay.BankRival(entry.Script)}
	moments, mistakes := bank.Moments(entry.Seed, entry.Moves, r.Rival), 0
	for _, m := range moments {
		if !m.Sound() || m.WrongSide {
			mistakes++
		}
	}
	if r.Lead = words.BankFlawless.With("total", r.Own.Total()); mistakes > 0 {
		r.Lead = words.BankReviewLead.With("total", r.Own.Total(), "n", mistakes)
	}
	for _, m := range bank.Deciding(moments) {
		what, judgement := describe(m), judge(m).String()
		r.Moments = append(r.Moments, Moment{m.Stake.Guesses + 1, what, judgement, m.Sound(), table.Moment{Moves: m.Moves, Remark: words.Sentences(what, judgement)}})
	}
	return r
}

func describe(m bank.Moment) string {
	odds := m.Stake.Odds()
	choice, guess := words.Risked.For(m.Guess), m.Guess
	if m.Banked {
		choice, guess = words.BankedInstead, odds.Best()
	}
	swing := words.GainedOnRival
	if m.Swing < 0 {
		swing = words.LostToRival
	}
	if m.Swing == 0 {
		swing = words.LevelWithRival
	}
	return words.Sentences(
		choice.With("card", m.Stake.Showing, "pot", m.Stake.Pot, "adds", m.Stake.Adds(), "chance", words.Percent(odds.Chance(guess))),
		swing.With("n", max(m.Swing, -m.Swing)))
}

// judge keeps the choice apart from its luck. A bank pays off if the next card would have lost the pot.
func judge(m bank.Moment) words.Message {
	switch paidOff := (m.Verdict == bank.Right) != m.Banked; {
	case m.Sound() && m.Cost > 0:
		return words.CloseCall
	case m.Sound() && paidOff:
		return words.SoundChoice
	case m.Sound():
		return words.SoundButUnlucky
	case paidOff:
		return words.JustLucky
	case m.Banked:
		return words.TooCareful
	}
	return words.TooBold
}
