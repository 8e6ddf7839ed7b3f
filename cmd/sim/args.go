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
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/sim"
)

const usage = `Usage: sim hilo|war [flags]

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
	rules    replay.Game
	strategy hilo.Strategy // "" for War
	seed     card.Seed
	games    int
	json     bool
}

func (r request) trial() sim.Trial {
	if r.rules.Kind == replay.War {
		return sim.War(r.rules.War)
	}
	return sim.HiLo(r.rules.HiLo, r.strategy)
}

func parseArgs(args []string) (request, error) {
	if len(args) == 0 {
		return request{}, errors.New("name a game, hilo or war; --help lists the flags")
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		return request{}, flag.ErrHelp
	}
	kind := replay.Kind(args[0])
	if kind != replay.HiLo && kind != replay.War {
		return request{}, fmt.Errorf("the first argument must be hilo or war, not %q", args[0])
	}
	req := request{rules: replay.Default(kind)}

	// Values are read as text and checked below, where messages can be plainer.
	flags := flag.NewFlagSet("sim", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&req.json, "json", false, "")
	games := flags.String("games", strconv.Itoa(defaultGames), "")
	seed := flags.String("seed", string(sim.DefaultSeed), "")
	if kind == replay.HiLo {
		flags.StringVar((*string)(&req.strategy), "strategy", string(hilo.Counter), "")
	}
	options := req.rules.Options()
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
		if req.rules, err = req.rules.WithOption(option.Key, strings.ToLower(option.Value)); err != nil {
			return request{}, err
		}
	}
	if req.games, err = strconv.Atoi(*games); err != nil || req.games < 1 || req.games > maxGames {
		return request{}, fmt.Errorf("games must be 1 to %d, not %q", maxGames, *games)
	}
	if kind == replay.HiLo && !slices.Contains(hilo.Strategies(), req.strategy) {
		return request{}, fmt.Errorf("strategy must be coin, middle or counter, not %q", req.strategy)
	}
	req.seed, err = card.ParseSeed(*seed)
	return req, err
}
