package ui

import (
	"cardtable/internal/stats"
	"cardtable/internal/table"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// winOverlay fills the overlay from the finished game on screen.
func winOverlay(t *table.Table, game view.Game) app.UI {
	m := t.Match
	if !m.ShowsResult() {
		return &WinOverlay{}
	}
	summary := m.Summary()
	overlay := &WinOverlay{
		Headline: summary.Headline,
		Happy:    summary.Happy,
		Standing: t.Standing,
		Faces:    view.Faces(t),
		Next:     nextOffers(t),
		Extras:   extraOffers(t, game),
	}
	overlay.Figures, overlay.Detail = game.Ending(m)

	var took string
	time := words.Clock(m.Clock.Elapsed)
	switch {
	case m.Compares() && m.Entry.Rival != "": // A link does not say how long its sender took.
	case overlay.Figures != nil:
		overlay.Figures = append([]widget.Fact{{Label: words.Time, Value: time}}, overlay.Figures...)
	case !game.Figures.Score:
		took = words.TookTime.With("time", time)
	}
	reason := summary.Reason
	if game.ShowsTotals && !m.Veiled() {
		overlay.Aside = reason
		reason = ""
	}
	overlay.Text = words.Sentences(reason, took, resultNote(m))
	return overlay
}

// resultNote says what kind of result this is, unless it is the usual kind.
func resultNote(m *table.Match) string {
	switch {
	case m.Veiled():
		return words.NotSeenYet.String()
	case m.Entry.Theirs:
		return ""
	case stats.IsPractice(m.Entry):
		return words.PracticeNote.String()
	case m.Compares() && m.Entry.Daily:
		return words.PlayedOn.With("date", m.Entry.Date)
	case m.Compares() && !m.Replay.Answered:
		return words.PlayedBefore.String()
	}
	return ""
}

// nextOffers are the ways on. Sharing comes first when someone is waiting for it, and after a daily deal.
func nextOffers(t *table.Table) []Offer {
	m := t.Match
	entry := m.Entry
	again := Offer{ID: "playAgain", Label: words.PlayAgain.String(), OnPress: view.Sends(t, table.NewGame{})}
	switch {
	case m.Veiled():
		race := view.Sends(t, table.RaceFirst{})
		return []Offer{{ID: "raceFirst", Label: words.PlayItFirst.String(), Main: true, OnPress: race}}
	case entry.Theirs:
		again.Label = words.NewGame.String()
		again.Main = true
		return []Offer{again}
	case entry.Rival != "":
		again.Label = words.Rematch.String()
		again.Hint = words.RematchHint.String()
		again.OnPress = view.Sends(t, table.Rematch{})
	case m.Compares():
		again.Hint = words.AsPractice.String()
		again.OnPress = view.Sends(t, table.DealAgain{})
	}

	share := Offer{ID: "share", Label: words.Share.String(), Main: entry.Daily, OnPress: view.Sends(t, table.Share{})}
	switch {
	case !m.Signs() || m.Compares() && m.Replay.Answered:
		share.Main = false
	case entry.Rival != "":
		share.Label = words.SendBack.String()
		share.Main = true
	case m.Friend() != "":
		share.Label = words.ChallengeNamed.With("name", words.Player{Name: m.Friend()})
		share.Main = true
	case !entry.Daily:
		share.Label = words.ChallengeFriend.String()
	}
	again.Main = !share.Main
	return []Offer{again, share}
}

func extraOffers(t *table.Table, game view.Game) (offers []Offer) {
	m := t.Match
	offer := func(id, label string, action table.Action) {
		offers = append(offers, Offer{ID: id, Label: label, OnPress: view.Sends(t, action)})
	}
	if game.Review != nil && !m.Veiled() {
		offer("review", words.Review.String(), table.OpenReview{})
	}
	if m.Entry.Rival == "" {
		offer("watch", words.WatchReplay.String(), table.WatchAgain{})
	} else {
		offer("watch", words.WatchPlayer.About(m.Setup().Player(0)), table.WatchAgain{})
		offer("watchRival", words.WatchPlayer.About(m.Setup().Player(1)), table.WatchRival{})
	}
	return offers
}
