package save

import (
	"encoding/json"

	"cardtable/internal/replay"
)

// A chosenFile is Chosen as storage and backups have it.
type chosenFile struct {
	Table        Slot                       `json:"table"`
	Muted        bool                       `json:"muted"`
	Coach        bool                       `json:"coach"`
	FourColour   bool                       `json:"fourColour"`
	NoLetterKeys bool                       `json:"noLetterKeys"`
	StopAtWar    bool                       `json:"stopAtWar"`
	Theme        string                     `json:"theme"`
	Speed        int                        `json:"speed"`
	Name         string                     `json:"name,omitzero"`
	Language     string                     `json:"language,omitzero"`
	Tables       map[replay.Kind]Slot       `json:"tables,omitempty"`
	Setups       map[replay.Kind]presetFile `json:"setups,omitempty"`
}

type presetFile struct {
	Link     string          `json:"link"`
	Opponent replay.Opponent `json:"opponent,omitzero"`
	Names    []string        `json:"names,omitzero"`
}

// The format has a field of its own for each of these Preferences.
const (
	stopAtWarName = "stopAtWar"
	speedName     = "speed"
	maxSpeed      = 2
)

func (c Chosen) file() chosenFile {
	file := chosenFile{
		Table:        c.Table,
		Muted:        c.Muted,
		Coach:        c.Coach,
		FourColour:   c.FourColour,
		NoLetterKeys: c.NoLetterKeys,
		StopAtWar:    c.Preferences[stopAtWarName] != 0,
		Theme:        c.Theme,
		Speed:        c.Preferences[speedName],
		Name:         c.Name,
		Language:     c.Language,
		Tables:       c.Tables,
		Setups:       map[replay.Kind]presetFile{},
	}
	for kind, preset := range c.Presets {
		file.Setups[kind] = presetFile{rulesLink(preset.Rules), preset.Opponent, namesToFile(preset.Names)}
	}
	return file
}

func (c Chosen) json() string {
	text, _ := json.Marshal(c.file()) // Strings, numbers and booleans always encode.
	return string(text)
}

func (f chosenFile) chosen(parser *Parser) (Chosen, error) {
	bad := Error{Problem: BadSettings}
	if !ValidTheme(f.Theme) || f.Speed < 0 || f.Speed > maxSpeed {
		return Chosen{}, bad
	}
	if f.Table != "" && parser.catalog.Standard(f.Table.Kind()) == nil {
		return Chosen{}, bad
	}
	for kind, slot := range f.Tables {
		if slot.Kind() != kind || parser.catalog.Standard(kind) == nil {
			return Chosen{}, bad
		}
	}
	chosen := Chosen{
		Settings: Settings{
			Muted: f.Muted, Coach: f.Coach, FourColour: f.FourColour, NoLetterKeys: f.NoLetterKeys,
			Theme: f.Theme, Name: f.Name, Language: f.Language,
		},
		Preferences: Preferences{},
		Presets:     map[replay.Kind]Preset{},
		Table:       f.Table,
		Tables:      f.Tables,
	}
	chosen.Preferences.Set(speedName, f.Speed)
	if f.StopAtWar {
		chosen.Preferences.Set(stopAtWarName, 1)
	}
	for kind, setup := range f.Setups {
		rules, err := parser.rules(setup.Link)
		if err != nil || rules.Kind() != kind {
			return Chosen{}, bad
		}
		if !rules.Traits().Allow(setup.Opponent) || setup.Opponent == replay.Challenger {
			return Chosen{}, bad
		}
		chosen.Presets[kind] = Preset{rules, setup.Opponent, namesFromFile(setup.Names)}
	}
	return chosen, nil
}

func namesToFile(names replay.Names) []string {
	if names == (replay.Names{}) {
		return nil
	}
	return listNames(names)
}

func namesFromFile(list []string) (names replay.Names) {
	copy(names[:], list)
	return names
}
