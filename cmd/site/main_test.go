package main

import (
	"net"
	"strings"
	"testing"

	"cardtable/internal/site"
)

func TestBadInputGetsOneClearLine(t *testing.T) {
	busy, err := listen("0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	_, busyPort, _ := net.SplitHostPort(busy.Addr().String())

	for _, test := range []struct{ command, arg, want string }{
		{"serve", busyPort, "port " + busyPort + " is in use"},
		{"serve", "eighty", `"eighty" is not a port`},
		{"serve", "70000", `"70000" is not a port`},
		{"install", "", "name the folder"},
		{"deploy", "", `"deploy" is not a command`},
	} {
		err := run(test.command, test.arg, recipe{effort: site.Quick})
		if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s %s: got %v, want one line with %q", test.command, test.arg, err, test.want)
		}
	}
}
