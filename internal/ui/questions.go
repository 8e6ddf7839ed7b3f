package ui

import (
	"cardtable/internal/save"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"
)

// These are the questions that the table itself asks.

func offerQuestion(t *table.Table, offer table.Offer, decline func()) panel.Panel {
	yes := panel.Answer{ID: "replaceGame", Class: "main", Label: words.ReplaceIt, OnPress: t.Dealer().Accept}
	if offer.StartsDaily {
		yes.ID, yes.Label = "startDaily", words.StartIt
		return &panel.Question{
			Heading: words.CountsTitle, Text: words.CountsText.String(), Yes: yes,
			No: panel.Answer{ID: "notNow", Label: words.NotNow, OnPress: decline},
		}
	}
	return &panel.Question{
		Heading: words.ReplaceTitle, Yes: yes,
		Text: words.ReplaceText.With("game", t.Match.Plugin.Title),
		No:   panel.Answer{ID: "keepGame", Label: words.ContinueIt, OnPress: decline},
	}
}

func mergeQuestion(t *table.Table, merge table.Merge) panel.Panel {
	var sentences []string
	for _, c := range merge.Conflicts {
		game, message := t.Plugin(c.Ours.Kind()), words.MergeGame
		if c.Ours.Daily {
			message = words.MergeDaily
		}
		sentences = append(sentences,
			message.With("game", game.Title, "date", c.Ours.Date, "ours", game.Count(len(c.Ours.Moves)), "theirs", game.Count(len(c.Theirs.Moves))))
	}
	sentences = append(sentences, widget.When(merge.SettingsConflict, words.MergeSettings.String()), words.MergeText.String())
	return &panel.Question{
		Heading: words.MergeTitle, Text: words.Sentences(sentences...),
		No:  panel.Answer{ID: "keepOurs", Label: words.KeepOurs, OnPress: func() { t.Data().Resolve(save.Ours) }},
		Yes: panel.Answer{ID: "takeTheirs", Label: words.TakeTheirs, OnPress: func() { t.Data().Resolve(save.Theirs) }},
	}
}
