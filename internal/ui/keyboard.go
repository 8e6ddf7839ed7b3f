package ui

import (
	"slices"
	"strings"

	"cardtable/internal/browser"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/view"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A keyboard turns keys into presses.
type keyboard struct {
	table          *table.Table
	mute, listKeys func()
}

func watching(m *table.Match) bool { return m.Replay != nil }

// sharedShortcuts work in every game, unless a panel is open.
var sharedShortcuts = []view.Shortcut{
	{
		Keys: []string{"p"}, Label: words.KeyP, Meaning: words.DoesAutoplay, Press: (*table.Match).ToggleAuto,
		Applies: func(m *table.Match) bool { return watching(m) || m.Plugin.HasAutoplay && !m.Ended() },
	},
	{Keys: []string{"arrowleft"}, Label: words.KeyLeft, Meaning: words.DoesStepBack, Applies: watching, Press: (*table.Match).StepBack},
	{Keys: []string{"arrowright"}, Label: words.KeyRight, Meaning: words.DoesStepForward, Applies: watching, Press: (*table.Match).StepForward},
}

// keyList is every key of every game, for the Keys panel.
func keyList() (list []widget.Fact) {
	for _, s := range slices.Concat(append(each(func(v view.View) []view.Shortcut { return v.Shortcuts }), sharedShortcuts)...) {
		if line := (widget.Fact{Label: s.Label, Value: s.Meaning.String()}); !slices.Contains(list, line) {
			list = append(list, line)
		}
	}
	return append(list,
		widget.Fact{Label: words.KeyM, Value: words.Mute.String()}, widget.Fact{Label: words.KeyQuestion, Value: words.DoesListKeys.String()})
}

func (k keyboard) onKey(e app.Event) {
	key := browser.KeyOf(e)
	if key.Repeat && key.OnButton && key.Name == "enter" {
		e.PreventDefault() // a held Enter would click again and again
	}
	if action := k.action(key.Name); action != nil && k.isOurs(key) {
		e.PreventDefault()
		if !key.Repeat {
			action()
		}
	}
}

// action is what a key does just now, or nil.
func (k keyboard) action(key string) func() {
	t, m := k.table, k.table.Match
	switch _, ours := t.Panel.(panel.Content); {
	case key == "m":
		return k.mute
	case key == "?" && (ours || t.Panel == nil): // never over a question from the table
		return k.listKeys
	case t.Panel != nil:
		return nil
	}
	shortcuts := sharedShortcuts
	if !watching(m) && !m.Ended() {
		shortcuts = slices.Concat(viewOf(m.Plugin.Kind).Shortcuts, shortcuts)
	}
	for _, s := range shortcuts {
		if slices.Contains(s.Keys, key) && (s.Applies == nil || s.Applies(m)) {
			return func() { t.Press(s.Press) }
		}
	}
	return nil
}

// isOurs is false when the key belongs to the browser, a control or scrolling.
func (k keyboard) isOurs(key browser.Key) bool {
	arrow := strings.HasPrefix(key.Name, "arrow")
	switch {
	case key.Modified, key.Typing, arrow && key.InField:
		return false
	case key.Name == " ":
		return !key.OnButton && !key.InField && !browser.Scrolls()
	case key.Name == "arrowup", key.Name == "arrowdown":
		return !browser.Scrolls()
	}
	return arrow || !k.table.Settings.NoLetterKeys
}
