package table

import (
	"cmp"
	"slices"
	"strings"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/words"
)

// A Setup is what a player chooses before a game is dealt.
type Setup struct {
	Rules    replay.Rules
	Opponent replay.Opponent
	Names    [2]string
	Seed     card.Seed // "" for a random one
	Rival    string    // a challenger's game on that seed

	chosen bool // the player picked these rules and players, so they outlive the game
	seen   bool // the player has watched this deal
}

// SetupOf is the rules and players of a game, from which to deal another.
func SetupOf(entry save.Entry) Setup {
	return Setup{Rules: entry.Rules, Opponent: entry.Opponent, Names: entry.Names}
}

func setupFor(script replay.Script) Setup {
	return Setup{Rules: script.Rules, Opponent: script.Opponent, Seed: script.Seed, Rival: script.Rival}
}

// Typed returns the setup with a seed as it was typed into a form, and its names trimmed.
func (s Setup) Typed(seed string) (_ Setup, err error) {
	s.Names = [2]string{strings.TrimSpace(s.Names[0]), strings.TrimSpace(s.Names[1])}
	if strings.TrimSpace(seed) != "" {
		s.Seed, err = card.ParseSeed(seed)
	}
	return s, err
}

func (s Setup) entry() save.Entry {
	return save.Entry{Script: replay.Script{Rules: s.Rules, Opponent: s.Opponent, Seed: s.Seed, Rival: s.Rival}, Names: s.Names, Seen: s.seen}
}

// IsComputer reports whether the computer sits in a seat.
func (s Setup) IsComputer(seat int) bool { return seat == 1 && s.Opponent.IsComputer() }

// Player is who sits in a seat.
func (s Setup) Player(seat int) words.Player {
	switch {
	case s.IsComputer(seat):
		return words.Player{Name: words.Computer.String()}
	case s.Opponent == replay.Challenger && seat == 1:
		return words.Player{Name: cmp.Or(s.Names[seat], words.YourFriend.String())}
	case s.Opponent == replay.Friend:
		return words.Player{Name: cmp.Or(s.Names[seat], words.PlayerN.With("n", seat+1))}
	}
	return words.Player{}
}

// Level names the computer's level, or is "".
func (s Setup) Level() words.Message {
	if i := slices.Index(s.Rules.Traits().Levels, s.Opponent); i >= 0 {
		return words.Levels[i]
	}
	return ""
}

// accepts reports whether a game has the opponent that is asked for. The usual
// one is not asked for, since a link that names none means that too.
func (s Setup) accepts(game save.Entry) bool {
	return s.Opponent == s.Rules.Traits().Usual || game.Opponent == s.Opponent && game.Rival == s.Rival
}
