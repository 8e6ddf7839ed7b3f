package save

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"cardtable/internal/replay"
)

// MaxSpeed is the highest Settings.Speed.
const MaxSpeed = 2

// Settings are the player's preferences. The zero value is the defaults.
type Settings struct {
	Muted        bool   `json:"muted"`
	Coach        bool   `json:"coach"`
	FourColour   bool   `json:"fourColour"`
	NoLetterKeys bool   `json:"noLetterKeys"`
	StopAtWar    bool   `json:"stopAtWar"`
	Theme        string `json:"theme"`             // "light", "dark", or "" to follow the system
	Speed        int    `json:"speed"`             // 0 to MaxSpeed
	Name         string `json:"name,omitzero"`     // signs the player's challenges
	Language     string `json:"language,omitzero"` // a tag, or "" to follow the browser
}

// Valid reports whether every setting is in range.
func (s Settings) Valid() bool {
	return slices.Contains([]string{"", "light", "dark"}, s.Theme) && 0 <= s.Speed && s.Speed <= MaxSpeed
}

// or fills in the defaults from other settings.
func (s Settings) or(other Settings) Settings {
	return Settings{
		Muted: s.Muted || other.Muted, Coach: s.Coach || other.Coach, FourColour: s.FourColour || other.FourColour,
		NoLetterKeys: s.NoLetterKeys || other.NoLetterKeys, StopAtWar: s.StopAtWar || other.StopAtWar,
		Theme: cmp.Or(s.Theme, other.Theme), Speed: cmp.Or(s.Speed, other.Speed), Name: cmp.Or(s.Name, other.Name),
		Language: cmp.Or(s.Language, other.Language),
	}
}

// A Setup is the rules and players that the player chose for one kind of game.
type Setup struct {
	Link     string          `json:"link"` // to the rules
	Opponent replay.Opponent `json:"opponent,omitzero"`
	Names    [2]string       `json:"names,omitzero"`
}

// SetupOf is the rules and players of a game.
func SetupOf(g Entry) Setup { return Setup{rulesLink(g.Rules), g.Opponent, g.Names} }

// Entry is a game with this set-up and no deal, if the set-up is valid.
func (s Setup) Entry() (Entry, bool) {
	script, err := replay.ParseScript(s.Link)
	g := Entry{Script: replay.Script{Rules: script.Rules, Opponent: s.Opponent}, Names: s.Names}
	return g, err == nil && g.Rules.Traits().Allow(g.Opponent) && g.Opponent != replay.Challenger
}

// Chosen is all that the player has chosen, as it is stored and as a backup has it.
type Chosen struct {
	Table Slot `json:"table"` // the one last on screen
	Settings
	Tables map[replay.Kind]Slot  `json:"tables,omitempty"` // the last of each kind
	Setups map[replay.Kind]Setup `json:"setups,omitempty"`
}

func (c Chosen) valid() bool {
	valid := c.Valid() && (c.Table == "" || c.Table.Kind() != "")
	for kind, slot := range c.Tables {
		valid = valid && kind != "" && slot.Kind() == kind
	}
	for kind, setup := range c.Setups {
		g, ok := setup.Entry()
		valid = valid && ok && g.Kind() == kind
	}
	return valid
}

// or fills in whatever was not chosen from other choices.
func (c Chosen) or(other Chosen) Chosen {
	merged := Chosen{cmp.Or(c.Table, other.Table), c.Settings.or(other.Settings), map[replay.Kind]Slot{}, map[replay.Kind]Setup{}}
	for _, side := range []Chosen{other, c} {
		maps.Copy(merged.Tables, side.Tables)
		maps.Copy(merged.Setups, side.Setups)
	}
	return merged
}

// differs reports whether two sets of choices differ in more than where the player was.
func (c Chosen) differs(other Chosen) bool {
	return c.Settings != other.Settings || !maps.Equal(c.Setups, other.Setups)
}

func (c Chosen) json() string {
	text, _ := json.Marshal(c) // strings, numbers and booleans always encode
	return string(text)
}

const chosenName = "settings"

// Choices keeps what the player has chosen.
type Choices struct {
	local   *local
	history *History
	chosen  Chosen
	value   string // chosen, as it is stored
}

// Get reads the choices afresh, so that tabs agree. The caller must not change its maps.
func (c *Choices) Get() Chosen {
	if value := c.local.get(chosenName); value != c.value {
		c.chosen, c.value = Chosen{}, value
		if value != "" && (json.Unmarshal([]byte(value), &c.chosen) != nil || !c.chosen.valid()) {
			c.history.setAside(chosenName, value)
			c.set(Chosen{})
		}
	}
	return c.chosen
}

// Edit changes the choices.
func (c *Choices) Edit(edit func(*Chosen)) {
	chosen := c.Get().or(Chosen{}) // a copy, with maps of its own
	edit(&chosen)
	c.set(chosen)
}

func (c *Choices) set(chosen Chosen) {
	c.chosen, c.value = chosen, chosen.json()
	c.local.set(chosenName, c.value)
}
