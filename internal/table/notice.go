package table

import (
	"slices"

	"cardtable/internal/words"
)

// A Notice is the text that the player has not yet dismissed.
type Notice string

// A wording writes some sentences in whichever language is in use when it is called.
type wording func() string

// notices are the parts of the Notice. They are kept as wordings, so that they follow a change of language.
type notices []wording

func (n *notices) add(news wording) {
	if !slices.ContainsFunc(*n, news.equals) {
		*n = append(*n, news)
	}
}

func (n *notices) remove(old wording) { *n = slices.DeleteFunc(*n, old.equals) }

func (w wording) equals(other wording) bool { return w() == other() }

func (n *notices) write() Notice {
	var sentences []string
	for _, write := range *n {
		sentences = append(sentences, write())
	}
	return Notice(words.Sentences(sentences...))
}
