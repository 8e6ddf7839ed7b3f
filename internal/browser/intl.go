package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Intl writes numbers and picks plurals as the browser does for a language.
type Intl struct {
	plurals, percents app.Value
	decimals          [2]app.Value
}

// NewIntl returns the formats of a language tag.
func NewIntl(tag string) *Intl {
	intl := global("Intl")
	formats := &Intl{
		plurals:  intl.Get("PluralRules").New(tag),
		percents: intl.Get("NumberFormat").New(tag, map[string]any{"style": "percent"}),
	}
	for digits := range formats.decimals {
		formats.decimals[digits] = intl.Get("NumberFormat").New(tag, map[string]any{
			"minimumFractionDigits": digits, "maximumFractionDigits": digits, "useGrouping": false,
		})
	}
	return formats
}

// IsSingular reports whether a noun that follows n is in the singular.
func (f *Intl) IsSingular(n int) bool { return f.plurals.Call("select", n).String() == "one" }

// Number writes a number with no decimal, or one.
func (f *Intl) Number(x float64, decimals int) string {
	return f.decimals[decimals].Call("format", x).String()
}

// Percent writes a share of 1 as a whole percentage.
func (f *Intl) Percent(share float64) string { return f.percents.Call("format", share).String() }
