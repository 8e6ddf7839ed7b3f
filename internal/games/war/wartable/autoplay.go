package wartable

import (
	"time"

	"cardtable/internal/save"
	"cardtable/internal/table"
)

// Autoplay is how the game stands with playing by itself.
type Autoplay struct {
	Running bool
	Asked   bool // it has been started in this game, so its controls are wanted
}

// AutoplayOf is the autoplay of a match of War. It is not part of the Scene, since a press changes it in mid-flip.
func AutoplayOf(m *table.Match) Autoplay { return m.Driver.(*driver).autoplay }

// A Speed is how quickly autoplay and replays flip.
type Speed int

// The speeds, as they are stored.
const (
	Slow Speed = iota
	Brisk
	Fast
)

var pauses = [...]time.Duration{
	Slow:  900 * time.Millisecond,
	Brisk: 300 * time.Millisecond,
	Fast:  110 * time.Millisecond,
}

// The names of War's preferences.
const (
	speedName     = "speed"
	stopAtWarName = "stopAtWar"
)

// SpeedOf is the speed that the player has chosen.
func SpeedOf(p save.Preferences) Speed { return min(max(Speed(p[speedName]), Slow), Fast) }

// NextSpeed is the action that steps through the speeds.
func NextSpeed(p save.Preferences) table.Action {
	return table.SetPreference{Name: speedName, Value: (int(SpeedOf(p)) + 1) % len(pauses)}
}

// StopsAtWar reports whether the player wants autoplay to stop at each war.
func StopsAtWar(p save.Preferences) bool { return p[stopAtWarName] != 0 }

// ToggleStopAtWar is the action that changes that.
func ToggleStopAtWar(p save.Preferences) table.Action {
	if StopsAtWar(p) {
		return table.SetPreference{Name: stopAtWarName, Value: 0}
	}
	return table.SetPreference{Name: stopAtWarName, Value: 1}
}

func (d *driver) playsByItself(now table.Situation) bool {
	return d.autoplay.Running || now.Playback != 0
}

// pace leaves out the animation when flips come faster than it runs.
func (d *driver) pace(now table.Situation) table.Pace {
	if d.playsByItself(now) && SpeedOf(now.Preferences) == Fast {
		return table.Instant
	}
	return now.Pace
}

// Next is the next flip of autoplay or of a replay.
func (d *driver) Next(now table.Situation) table.Cue {
	if !d.playsByItself(now) {
		return table.Cue{}
	}
	speed := SpeedOf(now.Preferences)
	cue := table.Cue{Move: flip, Pause: pauses[speed]}
	if d.pace(now) == table.Still { // The pause makes up for the animation.
		cue.Pause += flipTime
	}
	if d.last.Pool > 2 { // A war takes longer to take in.
		cue.Pause = 2*cue.Pause + 200*time.Millisecond
	}
	// Only slow flips can be read or spoken. Until one has come, the status line holds still.
	if speed != Slow || !d.lastAuto {
		cue.Status = table.Status{Text: msgPlayingByItself.String()}
	}
	return cue
}
