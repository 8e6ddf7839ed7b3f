package e2e

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
)

// A console collects what a tab logs.
type console struct {
	mu     sync.Mutex
	errors []string
	rest   []string // A Go panic's trace arrives here.
}

func (c *console) record(event any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		c.errors = append(c.errors, event.ExceptionDetails.Text+" "+describe(event.ExceptionDetails.Exception))
	case *log.EventEntryAdded: // Failed requests and breaches of the policy.
		if event.Entry.Level == "error" {
			c.errors = append(c.errors, event.Entry.Text+" "+event.Entry.URL)
		}
	case *runtime.EventConsoleAPICalled:
		text := describe(event.Args...)
		if event.Type == "error" || strings.HasPrefix(text, "panic: ") || strings.HasPrefix(text, "fatal error: ") {
			c.errors = append(c.errors, text)
		} else {
			c.rest = append(c.rest, text)
		}
	}
}

// report fails the test for each error that is not allowed, and forgets all.
func (c *console) report(t testing.TB, allowed []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, text := range c.errors {
		if !slices.ContainsFunc(allowed, func(part string) bool { return strings.Contains(text, part) }) {
			t.Errorf("the page logged an error: %s", text)
		}
	}
	if t.Failed() && len(c.rest) > 0 {
		t.Logf("the page also logged:\n%s", strings.Join(c.rest, "\n"))
	}
	c.errors, c.rest = nil, nil
}

func describe(values ...*runtime.RemoteObject) string {
	var words []string
	for _, value := range values {
		if value != nil {
			words = append(words, cmp.Or(value.Description, strings.Trim(string(value.Value), `"`)))
		}
	}
	return strings.Join(words, " ")
}
