package banktable

import (
	"slices"

	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/table"
	"cardtable/internal/words"
)

// Cast is the player and their rival, who is a friend or the first character of a level.
func Cast(setup table.Setup) [2]guesstable.Member {
	cast := [2]guesstable.Member{{Player: setup.Player(0)}, {Player: setup.Player(1)}}
	if level := levelOf(setup); level >= 0 {
		cast[1] = guesstable.Character(level, 0)
	}
	return cast
}

// levelOf is the rival's place in words.Levels, or -1 for a friend.
func levelOf(setup table.Setup) int { return slices.Index(words.Levels[:], setup.Level()) }

// A Mood is how the rival takes the latest move.
type Mood int

// The moods.
const (
	Calm Mood = iota
	Greeting
	Hurt      // it lost a pot
	Smug      // the player lost one
	Rueful    // both did
	Impressed // the player banked a big one
	Winning   // the game is over
	Beaten
	moods
)

// String is the mood's class in the style sheet.
func (m Mood) String() string {
	return [moods]string{"calm", "greeting", "hurt", "smug", "rueful", "impressed", "winning", "beaten"}[m]
}

// Smaller pots come and go too often to be worth a word.
const (
	notableLoss = 3
	notableBank = 10
)

func moodOf(s Scene) Mood {
	ownBust := s.Own.Swept() >= notableLoss
	rivalBust := s.Rival.Swept() >= notableLoss
	switch {
	case s.Last == nil:
		return Greeting
	case s.Own.Over() && s.Rival.Banked > s.Own.Banked:
		return Winning
	case s.Own.Over() && s.Rival.Banked < s.Own.Banked:
		return Beaten
	case ownBust && rivalBust:
		return Rueful
	case ownBust:
		return Smug
	case rivalBust:
		return Hurt
	case s.Own.Saved() >= notableBank:
		return Impressed
	}
	return Calm
}

// A Reaction is what the rival makes of the latest move.
type Reaction struct {
	Mood   Mood
	Remark words.Message
}

// react gives a character's reaction. A friend has none: no words are put in their mouth.
func react(setup table.Setup, s Scene) Reaction {
	level := levelOf(setup)
	if level < 0 {
		return Reaction{}
	}
	mood := moodOf(s)
	remarks := voices[level][mood]
	if len(remarks) == 0 {
		return Reaction{}
	}
	// The place in the deck picks the remark, so that a replay has the same ones.
	return Reaction{Mood: mood, Remark: remarks[s.Own.Guesses%len(remarks)]}
}
