package replay

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"cardtable/internal/card"
)

// A Link is what a fragment asks for.
type Link struct {
	Game       Game // with defaults for what is left out; Seed is "" if there is none
	HasGame    bool // the link names the game
	HasOptions bool // it sets a rule option of that game
	HasMoves   bool // it has at least one move, and so is a replay
	Coach      bool
}

// Fragment is the game's canonical link, without the "#" and the defaults.
func (g Game) Fragment() string {
	var pairs []string
	if g.Kind == War {
		pairs = append(pairs, "game="+string(War))
	}
	defaults := Default(g.Kind).Options()
	for i, option := range g.Options() {
		if option != defaults[i] {
			pairs = append(pairs, option.Key+"="+option.Value)
		}
	}
	if g.Seed != "" {
		pairs = append(pairs, "seed="+string(g.Seed))
	}
	if g.Moves() > 0 {
		pairs = append(pairs, "moves="+cmp.Or(g.Guesses, strconv.Itoa(g.Flips)))
	}
	return strings.Join(pairs, "&")
}

// ParseLink reads a fragment in any state that passing it on leaves it in,
// and checks its moves by playing them. With an error it returns only the
// Kind, if it could read that.
func ParseLink(fragment string) (Link, error) {
	link, err := readLink(fragment)
	if err == nil && link.HasMoves {
		if link.Game.Kind == War {
			_, err = link.Game.PlayWar()
		} else {
			_, err = link.Game.PlayHiLo()
		}
	}
	if err != nil {
		return Link{Game: Game{Kind: link.Game.Kind}, HasGame: link.HasGame}, err
	}
	return link, nil
}

// ParseGame is ParseLink for a caller that will play the moves itself.
func ParseGame(fragment string) (Game, error) {
	link, err := readLink(fragment)
	return link.Game, err
}

func readLink(fragment string) (Link, error) {
	pairs, strayErr := splitPairs(fragment)

	// The game comes first, since it decides what the other keys mean.
	link := Link{Game: Default(HiLo)}
	if err := link.read(pairs, "game"); err != nil {
		return Link{}, err
	}
	if strayErr != nil {
		return link, strayErr
	}
	keys := []string{"seed", "moves", "coach"}
	for _, option := range link.Game.Options() {
		keys = append(keys, option.Key)
	}
	for _, key := range keys {
		if err := link.read(pairs, key); err != nil {
			return link, err
		}
	}
	if link.HasMoves && link.Game.Seed == "" {
		return link, errors.New("moves need a seed, and there is none")
	}
	return link, nil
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
			return fmt.Errorf("%s is given twice, as %s and %s", key, Quote(values[0]), Quote(value))
		}
	}
	return nil
}

func (l *Link) set(key, value string) error {
	if strings.Contains(value, "%") {
		return fmt.Errorf("%s has a stray %% in %s", key, Quote(value))
	}
	switch key {
	case "game":
		_, err := choose(key, value, string(HiLo), string(War))
		l.Game, l.HasGame = Default(Kind(value)), true
		return err
	case "seed":
		seed, err := card.ParseSeed(value)
		l.Game.Seed = seed
		return err
	case "moves":
		err := l.Game.setMoves(value)
		l.HasMoves = l.Game.Moves() > 0
		return err
	case "coach":
		on, err := choose(key, value, "off", "on")
		l.Coach = on
		return err
	}
	game, err := l.Game.WithOption(key, value)
	if err == nil {
		l.Game, l.HasOptions = game, true
	}
	return err
}

func (g *Game) setMoves(value string) error {
	if g.Kind == HiLo {
		g.Guesses = value
		return nil
	}
	flips, err := strconv.ParseUint(cmp.Or(value, "0"), 10, 31)
	if errors.Is(err, strconv.ErrRange) {
		return errTooManyMoves
	}
	if err != nil {
		return fmt.Errorf("moves must be a number of flips, not %s", Quote(value))
	}
	g.Flips = int(flips)
	return nil
}
