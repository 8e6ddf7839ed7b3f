package words

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"cardtable/internal/replay"
)

// A Language is a set of messages, and a way with numbers.
type Language struct {
	Messages map[Message]string // English stands in for any that it lacks
	Formats  Formats
}

// Formats are the parts of a language that the browser's Intl knows. They are
// passed in, so that this package stays pure and ships no tables.
type Formats interface {
	IsSingular(n int) bool
	Percent(share float64) string
	// Month and Weekday name those of a YYYY-MM-DD: "March 2026" and "M".
	Month(date string) string
	Weekday(date string) string
}

var language = Language{Formats: plainFormats{}}

// Use sets the language of everything written from now on.
func Use(l Language) { language = l }

// plainFormats serve where there is no browser: the build, the simulator and tests.
type plainFormats struct{}

func (plainFormats) IsSingular(n int) bool { return n == 1 }

func (plainFormats) Percent(share float64) string {
	return strconv.Itoa(int(math.Round(100*share))) + "%"
}

func (plainFormats) Month(date string) string { return date[:len("YYYY-MM")] }

func (plainFormats) Weekday(date string) string {
	return string("MTWTFSS"[replay.Date(date).Weekday()])
}

// Month names the month and year of a date.
func Month(d replay.Date) string { return language.Formats.Month(string(d)) }

// Weekday is the initial of a date's day of the week.
func Weekday(d replay.Date) string { return language.Formats.Weekday(string(d)) }

// Number writes a whole number, which in every language so far is plain digits.
func Number(n int) string { return strconv.Itoa(n) }

// Percent writes a share of 1 as a whole percentage.
func Percent(share float64) string { return language.Formats.Percent(share) }

// Date writes a day as it is in the daily deal's seed.
func Date(d replay.Date) string { return string(d) }

// Dates lists the first few of some days.
func Dates(dates []replay.Date) string {
	const most = 5
	var list []string
	for _, d := range dates[:min(len(dates), most)] {
		list = append(list, Date(d))
	}
	if len(dates) > most {
		list = append(list, "…")
	}
	return List(list...)
}

// Clock writes a duration as HH:MM:SS, in every language.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
