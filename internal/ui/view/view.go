// Package view says what a game gives the interface. Each game fills in one
// View, in a package of its own.
package view

import (
	"cardtable/internal/replay"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A View is one game's part of the interface. Its functions read the table and
// hand the data to components, with callbacks that act on the table.
type View struct {
	table.Plugin
	TabID       string
	Tab         words.Message
	MainControl string // the id of the button that has the focus during play
	SetupHint   words.Message
	Figures     panel.Figures
	Shortcuts   []Shortcut
	Opponents   []Opponent

	// Suits is how many suits' faces must be loaded.
	Suits func(replay.Rules) int
	// Layout draws the game being played or watched.
	Layout func(*table.Table) Layout
	// Ending is what the win overlay shows besides the time. Either part may be nil.
	Ending func(*table.Match) (figures []widget.Fact, detail app.UI)
	// Rules explains the game as these rules have it.
	Rules func(replay.Rules) []widget.Fact
	// Fields draws the set-up form's fields.
	Fields func(t *table.Table, draft table.Setup, change func(table.Setup)) panel.Fields
	// Variants are offered beside the opponents. It may be nil.
	Variants func(*table.Table) []panel.Option
	// Review is the panel that reviews a finished game, or nil if there is none.
	Review func(*table.Table) panel.Content
}

// An Opponent is one that the player can choose, with a line about them.
type Opponent struct {
	Opponent replay.Opponent
	Hint     words.Message
}

// A Layout is what a game puts in each place of the board.
type Layout struct {
	Stage       app.UI
	Left, Right app.UI // beside the status line
	Aid         app.UI // above the controls
	Controls    app.UI // a replay puts its own in their place
}

// A Shortcut is a line of the list of keys, and what those keys do.
type Shortcut struct {
	Keys           []string // as browser.Key names them
	Label, Meaning words.Message
	Applies        func(*table.Match) bool // nil for always
	Press          func(*table.Match)
}

// Faces are the card images that the player has chosen.
func Faces(t *table.Table) widget.Faces { return widget.Faces{FourColour: t.Settings.FourColour} }
