package replay

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestName is the most characters in a player's name.
const LongestName = 24

// checkRival checks that a rival's game is there if it must be, legal and whole.
func (s Script) checkRival() error {
	switch {
	case s.Rival == "" && s.Opponent != Challenger:
		return nil
	case s.Opponent != Challenger, !s.CanChallenge():
		return Error{Problem: RivalNotAllowed}
	case s.Seed == "":
		return Error{Problem: RivalWithoutSeed}
	}
	theirs := Plain(s.Rules)
	theirs.Seed, theirs.Moves = s.Seed, s.Rival
	switch outcome, err := theirs.Play(); {
	case err != nil:
		return Error{Problem: RivalIllegal, Cause: err}
	case outcome.Result == Unfinished:
		return Error{Problem: RivalUnfinished, Count: len(s.Rival)}
	}
	return nil
}

// CanChallenge reports whether a friend can race a game of these rules.
func (s Script) CanChallenge() bool { return s.Rules.Traits().Allow(Challenger) }

// Swapped is the script from the other side, with its moves as the rival's. Of
// a finished game with no rival, that is the challenge to beat it.
func (s Script) Swapped() Script {
	s.Opponent, s.Moves, s.Rival = Challenger, s.Rival, s.Moves
	return s
}

// Signed is a fragment with its sender's name, if there is one. Everything but
// letters and digits is encoded, so that prose around the link cannot change it.
func Signed(fragment, name string) string {
	if name == "" {
		return fragment
	}
	signed := []byte(fragment + "&from=")
	for _, c := range []byte(name) {
		if 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' {
			signed = append(signed, c)
		} else {
			signed = fmt.Appendf(signed, "%%%02X", c)
		}
	}
	return string(signed)
}

// TidyName makes any text fit to show as a name, or returns "".
func TidyName(text string) string {
	if !utf8.ValidString(text) {
		return ""
	}
	// Controls, and the marks that would turn the rest of a sentence round.
	hidden := func(r rune) bool {
		return unicode.IsControl(r) || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
	}
	name := []rune(strings.TrimSpace(strings.Join(strings.FieldsFunc(text, hidden), " ")))
	return strings.TrimSpace(string(name[:min(len(name), LongestName)]))
}
