package ui

import "cardtable/internal/words"

// A language keeps package words in the language that the player has chosen.
type language struct {
	loader  Loader
	formats func(tag string) words.Formats

	asked string // the setting that was last acted on
	tag   string // the one in use
	// odd flips with each change of language. The page alternates between two
	// tags by it, so that go-app builds every component afresh.
	odd bool
}

// adopt starts to use the loader's language, and reports whether that is a change.
func (l *language) adopt() bool {
	tag, messages := l.loader.Language()
	if tag == l.tag {
		return false
	}
	if l.tag != "" { // The first language keeps the prerendered page's tag.
		l.odd = !l.odd
	}
	l.tag = tag
	words.Use(words.Language{Messages: words.Unpack(messages), Formats: l.formats(tag)})
	return true
}

// follow fetches the language of a setting, if that has changed, and then calls arrived.
func (l *language) follow(setting string, arrived func()) {
	if setting != l.asked {
		l.asked = setting
		l.loader.Speak(setting, arrived)
	}
}

func (l *language) rootTag() string {
	if l.odd {
		return "section"
	}
	return "div"
}
