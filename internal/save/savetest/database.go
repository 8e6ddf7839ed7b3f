package savetest

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// ErrRefused is what a broken Database answers.
var ErrRefused = errors.New("refused")

// A Database is one tab's save.Database. It answers only when told to, so a
// test can close the tab at any step.
type Database struct {
	Records Memory // shared by all tabs
	Broken  bool
	// OnRead, if it is set, is told the key of each record that is read.
	OnRead func(key string)
	queue  []func()
}

// Step does the next thing that was asked, and reports whether there was one.
func (d *Database) Step() bool {
	if len(d.queue) == 0 {
		return false
	}
	next := d.queue[0]
	d.queue = d.queue[1:]
	next()
	return true
}

func (d *Database) ask(do func(), done func(error)) {
	d.queue = append(d.queue, func() {
		if d.Broken {
			done(ErrRefused)
			return
		}
		do()
		done(nil)
	})
}

// Read returns the values whose keys start with prefix.
func (d *Database) Read(prefix string, done func(lines string, err error)) {
	var lines []string
	d.ask(func() {
		for _, key := range slices.Sorted(maps.Keys(d.Records)) {
			if strings.HasPrefix(key, prefix) {
				lines = append(lines, d.Records[key])
				if d.OnRead != nil {
					d.OnRead(key)
				}
			}
		}
	}, func(err error) { done(strings.Join(lines, "\n"), err) })
}

// Write stores records, and removes those with no value.
func (d *Database) Write(records map[string]string, done func(error)) {
	d.ask(func() {
		maps.Copy(d.Records, records)
		maps.DeleteFunc(d.Records, func(_, value string) bool { return value == "" })
	}, done)
}

// Clear removes every record.
func (d *Database) Clear(done func(error)) { d.ask(func() { clear(d.Records) }, done) }
