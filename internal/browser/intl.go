package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Intl writes numbers and dates, and picks plurals, as the browser does for a
// language. Each formatter is made when it is first needed, since that is slow.
type Intl struct {
	Tag  string
	made map[string]app.Value
}

func (f *Intl) formatter(class, option, value string) app.Value {
	key := class + option
	if f.made[key] == nil {
		options := map[string]any{option: value, "timeZone": "UTC"}
		if option == "month" {
			options["year"] = "numeric"
		}
		f.made[key] = global("Intl").Get(class).New(f.Tag, options)
	}
	return f.made[key]
}

// NewIntl returns the formats of a language tag.
func NewIntl(tag string) *Intl { return &Intl{tag, map[string]app.Value{}} }

// IsSingular reports whether a noun that follows n is in the singular.
func (f *Intl) IsSingular(n int) bool {
	return f.formatter("PluralRules", "type", "cardinal").Call("select", n).String() == "one"
}

// Percent writes a share of 1 as a whole percentage.
func (f *Intl) Percent(share float64) string {
	return f.formatter("NumberFormat", "style", "percent").Call("format", share).String()
}

// Number writes a whole number.
func (f *Intl) Number(n int) string {
	return f.formatter("NumberFormat", "notation", "standard").Call("format", n).String()
}

// Day writes a YYYY-MM-DD.
func (f *Intl) Day(date string) string { return f.date(date, "dateStyle", "medium") }

// Month names the month and year of a YYYY-MM-DD.
func (f *Intl) Month(date string) string { return f.date(date, "month", "long") }

// Weekday is the initial of a YYYY-MM-DD's day of the week.
func (f *Intl) Weekday(date string) string { return f.date(date, "weekday", "narrow") }

func (f *Intl) date(date, option, value string) string {
	return f.formatter("DateTimeFormat", option, value).Call("format", global("Date").Call("parse", date)).String()
}
