package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"cardtable/internal/card"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
	"cardtable/internal/words"
)

const usage = `Usage: sim hilo|bank|war [flags]

Plays many games on every core and prints their statistics. Defaults come first.

  --games     100000, or 1 to 1000000000
  --seed      sim, or any seed: the same seed gives the same result
  --json      print JSON

hilo
  --strategy  counter, middle, coin
  --players   1, 2
  --points    3, or 1 to 5
  --ace       low, high
  --tie       reset, miss

bank, against normal
  --strategy  hard, normal, easy

war
  --ranks     13, or 2 to 13
  --suits     4, 2, 6
  --down      3, 2, 1
  --pickup    shuffled, ordered
`

const (
	defaultGames = 100_000
	maxGames     = 1_000_000_000
)

// A request is what the command line asks for.
type request struct {
	game
	rules    replay.Rules
	strategy string // "" in a game that has none
	seed     card.Seed
	games    int
	json     bool
}

func parseArgs(args []string) (request, error) {
	if len(args) == 0 {
		return request{}, fmt.Errorf("name a game, %s; --help lists the flags", words.Either(replay.Kinds()))
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		return request{}, flag.ErrHelp
	}
	kind := replay.Kind(args[0])
	req := request{game: games[kind], rules: replay.Standard(kind)}
	if req.rules == nil {
		return request{}, fmt.Errorf("the first argument must be %s, not %q", words.Either(replay.Kinds()), args[0])
	}

	// Values are read as text and checked below, where messages can be plainer.
	flags := flag.NewFlagSet("sim", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&req.json, "json", false, "")
	count := flags.String("games", strconv.Itoa(defaultGames), "")
	seed := flags.String("seed", string(sim.DefaultSeed), "")
	if req.strategies != nil {
		flags.StringVar(&req.strategy, "strategy", req.strategies[len(req.strategies)-1], "")
	}
	options := replay.Options(req.rules)
	for i, option := range options {
		flags.StringVar(&options[i].Value, option.Key, option.Value, "")
	}
	if err := flags.Parse(args[1:]); err != nil {
		return request{}, fmt.Errorf("%s: %w", kind, err)
	}
	if flags.NArg() > 0 {
		return request{}, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}

	var err error
	for _, option := range options {
		option.Value = strings.ToLower(option.Value)
		if req.rules, err = replay.WithOption(req.rules, option); err != nil {
			return request{}, errors.New(words.Cause(err))
		}
	}
	if req.games, err = strconv.Atoi(*count); err != nil || req.games < 1 || req.games > maxGames {
		return request{}, fmt.Errorf("games must be 1 to %d, not %q", maxGames, *count)
	}
	if req.strategies != nil && !slices.Contains(req.strategies, req.strategy) {
		return request{}, fmt.Errorf("strategy must be %s, not %q", words.Either(req.strategies), req.strategy)
	}
	if req.seed, err = card.ParseSeed(*seed); err != nil {
		return request{}, errors.New(words.Cause(err))
	}
	return req, nil
}
