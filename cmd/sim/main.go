// Sim plays many games of one kind and prints their statistics.
//
// Usage:
//
//	go run ./cmd/sim GAME [flags]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"

	"cardtable/internal/sim"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	var progress io.Writer
	info, err := os.Stderr.Stat()
	if err == nil && info.Mode()&os.ModeCharDevice != 0 {
		progress = os.Stderr
	}
	status, err := run(os.Args[1:], os.Stdout, progress)
	if err != nil {
		fmt.Fprintln(os.Stderr, "sim:", err)
	}
	os.Exit(status)
}

// run is the whole command. progress is nil unless there is a terminal.
func run(args []string, out, progress io.Writer) (status int, err error) {
	req, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		return write(out, usage())
	}
	if err != nil {
		return exitUsage, err
	}
	text, err := req.format(simulate(req, progress))
	if err != nil {
		return exitFailure, err
	}
	return write(out, text)
}

func write(out io.Writer, text string) (status int, err error) {
	if _, err := io.WriteString(out, text); err != nil {
		return exitFailure, err
	}
	return 0, nil
}

func simulate(req request, progress io.Writer) *sim.Stats {
	trial := req.Trial(req.rules, req.strategy)
	r := sim.Run{Trial: trial, Seed: req.seed, Games: req.games, Workers: runtime.GOMAXPROCS(0)}
	if progress != nil {
		r.Progress = showProgress(progress, req.games)
	}
	return r.Play()
}

// showProgress keeps a percentage on one line, and wipes it at the end.
func showProgress(terminal io.Writer, games int) func(played int) {
	shown := ""
	return func(played int) {
		line := fmt.Sprintf("\r%3d%%", int64(played)*100/int64(games))
		if played == games {
			line = "\r    \r"
		}
		if line != shown {
			shown = line
			_, _ = io.WriteString(terminal, line) // the result matters, this does not
		}
	}
}
