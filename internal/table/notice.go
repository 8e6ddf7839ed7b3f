package table

import (
	"strings"

	"cardtable/internal/words"
)

// A Notice is the sentences that the player has not yet dismissed.
type Notice string

func (n *Notice) add(sentence string) {
	if !strings.Contains(string(*n), sentence) {
		*n = Notice(words.Sentences(string(*n), sentence))
	}
}

func (n *Notice) remove(sentence string) {
	*n = Notice(strings.TrimSpace(strings.Replace(string(*n), sentence, "", 1)))
}
