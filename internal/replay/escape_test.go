package replay

import (
	"net/url"
	"strings"
	"testing"
)

// The engine does without net/url, which is large, but must read and write what it does.
func TestEscapesAgreeWithTheStandardLibrary(t *testing.T) {
	punctuation := strings.NewReplacer("+", "%20", "-", "%2D", ".", "%2E", "_", "%5F", "~", "%7E")
	for pair := range 1 << 16 {
		text := string([]byte{byte(pair >> 8), byte(pair)})
		if got, want := escape(text), punctuation.Replace(url.QueryEscape(text)); got != want {
			t.Fatalf("escape(%q) = %q, want %q", text, got, want)
		}
		for _, escaped := range []string{"%" + text[:1], "%" + text, "a%" + text + "z"} {
			want, err := url.QueryUnescape(escaped)
			if err != nil {
				want = strings.ReplaceAll(escaped, "+", " ")
			}
			if got := unescape(escaped); got != want {
				t.Fatalf("unescape(%q) = %q, want %q", escaped, got, want)
			}
		}
	}
}
