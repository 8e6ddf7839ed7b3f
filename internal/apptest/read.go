package apptest

import (
	"strconv"
	"strings"
	"time"
)

// Text is the text of the only match of a selector.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return tab.One(selector).Text
}

// Attr is an attribute of the only match of a selector.
func (tab *Tab) Attr(selector, name string) string {
	tab.t.Helper()
	return tab.One(selector).Attrs[name]
}

// Shows reports whether anything matches a selector and is not hidden.
func (tab *Tab) Shows(selector string) bool {
	for _, element := range tab.All(selector) {
		if !element.Matches("[hidden], [hidden] *") {
			return true
		}
	}
	return false
}

// Panel is the title of the open panel, or "".
func (tab *Tab) Panel() string {
	if !tab.Shows("#panelTitle") {
		return ""
	}
	return tab.Text("#panelTitle")
}

// Moves is the hook #table[data-moves].
func (tab *Tab) Moves() int {
	tab.t.Helper()
	moves, err := strconv.Atoi(tab.Attr("#table", "data-moves"))
	if err != nil {
		tab.t.Fatal(err)
	}
	return moves
}

// speechDelay is how long the live regions hold still after a panel has closed.
const speechDelay = 100 * time.Millisecond

// Notice waits for the live regions, and returns the notice or "".
func (tab *Tab) Notice() string {
	tab.Wait(speechDelay)
	return tab.Text("#notice")
}

// Status waits for the live regions, and returns the status line.
func (tab *Tab) Status() string {
	tab.Wait(speechDelay)
	return tab.Text("#status")
}

// ExpectText fails the test unless the only match of a selector has exactly this text.
func (tab *Tab) ExpectText(selector, want string) {
	tab.t.Helper()
	tab.Expect(selector, tab.Text(selector), want)
}

// ExpectIn fails the test unless a text has each of the parts.
func (tab *Tab) ExpectIn(text string, parts ...string) {
	tab.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tab.t.Errorf("%q lacks %q", text, part)
		}
	}
}
