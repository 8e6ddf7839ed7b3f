package trim

import (
	"go/token"
	"strings"
	"testing"
	"testing/fstest"
)

func TestApplyRemovesDeclarationsAndTheImportsOnlyTheyUsed(t *testing.T) {
	const source = `package app
		import ("net/url"; "strings")
		var lastURL *url.URL
		type Context interface { Navigate(*url.URL); Name() string }
		func (c *context) Navigate(*url.URL) {}
		func (e *htmlDiv) Navigate() {}
		func Navigate() string { return strings.ToLower("Kept") }`
	const want = `package app import ( "strings" ) type Context interface{ Name() string } ` +
		`func Navigate() string { return strings.ToLower("Kept") }`

	list := cutList{"lastURL": false, "Context.Navigate": false, "context.Navigate": false, "html*.Navigate": false}
	trimmed, err := list.apply(token.NewFileSet(), "app.go", []byte(source))
	if got := strings.Join(strings.Fields(string(trimmed)), " "); err != nil || got != want {
		t.Errorf("got  %s, %v\nwant %s", got, err, want)
	}
}

func TestCopyFailsWhenACutFindsNothing(t *testing.T) {
	_, err := Copy(fstest.MapFS{errorsFile: {}})
	if err == nil || !strings.Contains(err.Error(), "go-app has no http.go") {
		t.Errorf("got %v", err)
	}
}
