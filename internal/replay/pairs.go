package replay

import (
	"strconv"
	"strings"
	"unicode"
)

// splitPairs undoes what mail, chat and prose do to a fragment, and returns
// the values of each key in lower case. A stray % in a value is left for the
// reader of that key, so that one in a tracking query does no harm; one
// anywhere else is an error, returned with the pairs.
func splitPairs(fragment string) (pairs map[string][]string, err error) {
	if !strings.Contains(fragment, "=") {
		fragment = unescape(fragment) // escaped whole, separators and all
	}
	if !strings.Contains(fragment, "=") {
		fragment = unescape(fragment) // and that twice
	}
	pairs = map[string][]string{}
	for pair := range strings.FieldsFuncSeq(fragment, isSeparator) {
		key, value, hasValue := strings.Cut(pair, "=")
		key = strings.ToLower(unescapeTwice(key))
		if strings.Contains(key, "%") {
			err = Error{Problem: StrayPercent, Value: key}
		}
		// What is left of "&amp;" or "&#38;" ends with a semicolon.
		key = strings.TrimFunc(key[strings.LastIndexByte(key, ';')+1:], isPadding)
		if hasValue && key == "from" {
			pairs[key] = append(pairs[key], unescapeName(value))
		} else if hasValue {
			value = strings.TrimRightFunc(unescapeTwice(value), isPadding)
			pairs[key] = append(pairs[key], strings.ToLower(strings.TrimSpace(value)))
		}
	}
	return pairs, err
}

// isSeparator includes the marks that glue on a query or a second fragment.
func isSeparator(r rune) bool { return r == '&' || r == '?' || r == '#' }

// isPadding reports whether r belongs to the sentence around a link.
func isPadding(r rune) bool {
	const zeroWidth = "\u200b\u200e\u200f\u2060\ufeff"
	return unicode.IsSpace(r) || strings.ContainsRune(".,;:!?'\"`()[]{}<>*~|/\\…‘’“”«»。、，！？）」"+zeroWidth, r)
}

// unescapeName keeps a name's letter case and its own punctuation, which Signed
// encodes.
func unescapeName(value string) string {
	name := unescape(strings.TrimRightFunc(value, isPadding))
	// Passed through an encoder again, a name has nothing but escapes of its escapes.
	if again := unescape(name); strings.Count(value, "%") == strings.Count(value, "%25") && !strings.ContainsAny(again, "%") && !strings.Contains(name, "+") {
		return again
	}
	return name
}

func unescapeTwice(text string) string { return unescape(strings.ReplaceAll(text, "%25", "%")) }

// unescape decodes %XX and "+", and leaves any other % as it is.
func unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '+' {
			c = ' '
		} else if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c = byte(code)
				i += 2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
}
