package replay

import (
	"slices"
	"strings"

	"cardtable/internal/card"
)

// A Link is what a fragment asks for. One with moves is a replay.
type Link struct {
	Script          // with defaults for what is left out; Seed is "" if there is none
	HasGame    bool // the link names the game
	HasOptions bool // it sets a rule option of that game, or its level
	Coach      bool
	Lang       string // as it is written; it may be no language at all
	From       string // the name of the Rival's sender
	BadRival   error  // why the link's rival was left out
}

// levelNames are how a link names any game's levels.
var levelNames = []string{"easy", "normal", "hard"}

// Fragment is the script's canonical link, without the "#" and the defaults.
func (s Script) Fragment() string {
	var pairs []string
	if s.Kind() != Games[0].Kind() {
		pairs = append(pairs, "game="+string(s.Kind()))
	}
	if standard := Standard(s.Kind()); s.Rules != standard {
		defaults := Options(standard)
		for i, option := range Options(s.Rules) {
			if option != defaults[i] {
				pairs = append(pairs, option.Key+"="+option.Value)
			}
		}
	}
	if traits := s.Rules.Traits(); s.Opponent != traits.Usual && slices.Contains(traits.Levels, s.Opponent) {
		pairs = append(pairs, "vs="+levelNames[slices.Index(traits.Levels, s.Opponent)])
	}
	if s.Seed != "" {
		pairs = append(pairs, "seed="+string(s.Seed))
	}
	if s.Moves != "" {
		pairs = append(pairs, "moves="+s.MovesText())
	}
	if s.Rival != "" {
		pairs = append(pairs, "rival="+s.Rival)
	}
	return strings.Join(pairs, "&")
}

// ParseLink reads a fragment in any state that passing it on leaves it in,
// and checks its moves by playing them. With an error it returns only the
// standard rules of the game that the link names.
func ParseLink(fragment string) (Link, error) {
	link, err := readLink(fragment)
	if err == nil {
		if link.BadRival = link.checkRival(); link.BadRival != nil {
			link.Opponent, link.Rival, link.From = link.Rules.Traits().Usual, "", ""
		}
		if link.Moves != "" {
			_, err = link.Play()
		}
	}
	if err != nil {
		return Link{Script: Plain(Standard(link.Kind()))}, err
	}
	return link, nil
}

// ParseScript is ParseLink for a caller that will play the moves itself.
func ParseScript(fragment string) (Script, error) {
	link, err := readLink(fragment)
	return link.Script, err
}

func readLink(fragment string) (Link, error) {
	pairs, strayErr := splitPairs(fragment)

	// The game comes first, since it decides what the other keys mean.
	link := Link{Script: Script{Rules: Games[0]}}
	if err := link.read(pairs, "game"); err != nil {
		return link, err
	}
	if strayErr != nil {
		return link, strayErr
	}
	keys := []string{"seed", "moves", "coach"}
	for _, option := range Options(link.Rules) {
		keys = append(keys, option.Key)
	}
	for _, key := range keys {
		if err := link.read(pairs, key); err != nil {
			return link, err
		}
	}
	if link.Moves != "" && link.Seed == "" {
		return link, Error{Problem: MovesWithoutSeed}
	}
	if tags := pairs["lang"]; tags != nil {
		link.Lang = tags[0]
	}
	return link, link.readOpponent(pairs)
}

// readOpponent comes last, since the options decide who can play.
func (l *Link) readOpponent(pairs map[string][]string) error {
	traits := l.Rules.Traits()
	l.Opponent = traits.Usual
	// Like another game's options, these mean nothing to a game that does not have them.
	if Plain(Standard(l.Kind())).CanChallenge() && pairs["rival"] != nil {
		if names := pairs["from"]; names != nil {
			l.From = TidyName(names[0])
		}
		l.Opponent = Challenger
		return l.read(pairs, "rival")
	}
	if traits.Levels != nil {
		return l.read(pairs, "vs")
	}
	return nil
}

// read applies one key. It may be repeated, as long as it means the same.
func (l *Link) read(pairs map[string][]string, key string) error {
	values := pairs[key]
	for i, value := range values {
		before := *l
		if err := l.set(key, value); err != nil {
			return err
		}
		if i > 0 && *l != before {
			return Error{Problem: GivenTwice, Key: key, Earlier: values[0], Value: value}
		}
	}
	return nil
}

func (l *Link) set(key, value string) (err error) {
	if strings.Contains(value, "%") && key != "rival" { // where it is an illegal move like any other
		return Error{Problem: StrayPercentInValue, Key: key, Value: value}
	}
	switch key {
	case "game":
		if err = checkChoice(key, value, Kinds()...); err == nil {
			l.Rules, l.HasGame = Standard(Kind(value)), true
		}
	case "seed":
		l.Seed, err = card.ParseSeed(value)
	case "moves":
		l.Moves, err = l.Rules.readMoves(value)
	case "rival":
		l.Rival = value
	case "vs":
		if err = checkChoice(key, value, levelNames...); err == nil {
			l.Opponent, l.HasOptions = l.Rules.Traits().Levels[slices.Index(levelNames, value)], true
		}
	case "coach":
		l.Coach, err = value == "on", checkChoice(key, value, "off", "on")
	default:
		l.HasOptions = true
		l.Rules, err = WithOption(l.Rules, Option{key, value})
	}
	return err
}

// Kinds lists the name of every game.
func Kinds() (names []string) {
	for _, rules := range Games {
		names = append(names, string(rules.Kind()))
	}
	return names
}
