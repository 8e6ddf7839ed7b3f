package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// A recorder keeps the errors that would fail a test.
type recorder struct {
	testing.TB
	errors []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.errors = append(r.errors, fmt.Sprintf(format, args...))
}

// Every test relies on this without saying so.
func TestTheHarnessHearsOfErrors(t *testing.T) {
	t.Parallel()
	page := Open(t, "")
	page.Run(`console.error("logged"); setTimeout(() => { throw new Error("thrown") }); 0`)
	page.Run(`fetch("missing").then((response) => response.text())`)
	heard := &recorder{TB: t}
	for _, want := range []string{"logged", "thrown", "404"} {
		for deadline := time.Now().Add(patience); ; time.Sleep(pollInterval) {
			page.console.report(heard, nil)
			if strings.Contains(strings.Join(heard.errors, "\n"), want) {
				break
			}
			if time.Now().After(deadline) {
				t.Fatalf("no error had %q; there were %q", want, heard.errors)
			}
		}
	}
}
