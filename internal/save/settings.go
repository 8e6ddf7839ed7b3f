package save

import (
	"slices"
	"strconv"
	"strings"
)

const settingsKey = keyPrefix + "settings"

// MaxSpeed is the highest Settings.Speed.
const MaxSpeed = 2

// Settings are the player's choices. The zero value is the defaults.
type Settings struct {
	Table        Slot   `json:"table"` // the one last on screen
	Muted        bool   `json:"muted"`
	Coach        bool   `json:"coach"`
	FourColour   bool   `json:"fourColour"`
	NoLetterKeys bool   `json:"noLetterKeys"`
	StopAtWar    bool   `json:"stopAtWar"`
	Theme        string `json:"theme"` // "light", "dark", or "" to follow the system
	Speed        int    `json:"speed"` // 0 to MaxSpeed
}

// Settings reads the settings afresh, so that tabs agree.
func (s *Store) Settings() Settings {
	value := s.disk.get(settingsKey)
	settings := parseSettings(value)
	if value != "" && value != settings.value() {
		s.disk.setAside(settingsKey, value)
		s.disk.set(settingsKey, settings.value())
	}
	return settings
}

// SetSettings stores the settings. One that is out of range takes its default.
func (s *Store) SetSettings(settings Settings) {
	if settings = settings.inRange(); settings != s.Settings() {
		s.disk.set(settingsKey, settings.value())
	}
}

func (s Settings) inRange() Settings {
	if !s.Table.valid() {
		s.Table = ""
	}
	if s.Theme != "light" && s.Theme != "dark" {
		s.Theme = ""
	}
	if s.Speed < 0 || s.Speed > MaxSpeed {
		s.Speed = 0
	}
	return s
}

// switchNames are in the order of Settings.switches.
var switchNames = [...]string{"muted", "coach", "fourColour", "noLetterKeys", "stopAtWar"}

func (s *Settings) switches() [len(switchNames)]*bool {
	return [...]*bool{&s.Muted, &s.Coach, &s.FourColour, &s.NoLetterKeys, &s.StopAtWar}
}

func (s Settings) value() string {
	lines := []string{"table=" + string(s.Table), "theme=" + s.Theme, "speed=" + strconv.Itoa(s.Speed)}
	for i, on := range s.switches() {
		if *on {
			lines = append(lines, switchNames[i])
		}
	}
	return header + strings.Join(lines, "\n")
}

// parseSettings reads what it can, and leaves the rest at the defaults.
func parseSettings(value string) Settings {
	var s Settings
	for line := range strings.SplitSeq(value, "\n") {
		switch name, text, _ := strings.Cut(line, "="); name {
		case "table":
			s.Table = Slot(text)
		case "theme":
			s.Theme = text
		case "speed":
			if speed, err := strconv.Atoi(text); err == nil {
				s.Speed = speed
			}
		default:
			if i := slices.Index(switchNames[:], line); i >= 0 {
				*s.switches()[i] = true
			}
		}
	}
	return s.inRange()
}
