package table

import (
	"time"

	"cardtable/internal/save"
)

// The speeds of autoplay, as they are stored in the settings.
const (
	Slow = iota
	Medium
	Fast
	speeds
)

var autoplayPauses = [speeds]time.Duration{900 * time.Millisecond, 300 * time.Millisecond, 110 * time.Millisecond}

// SetAuto starts or pauses War's autoplay, or the playback of a replay.
func (t *Table) SetAuto(on bool) {
	if t.catchUp() || on == t.Auto {
		return
	}
	if t.Replay == nil && (t.war == nil || t.over()) {
		return
	}
	if on && t.Replay != nil && t.Game.Moves() == t.Replay.Whole.Moves() {
		t.Seek(0)
	}
	t.Auto = on
	switch {
	case t.war == nil:
	case on:
		// Flips come too fast to be read or spoken, so the status line holds still.
		t.Status = Status{Text: "Playing by itself."}
	default:
		t.Status = t.warStatus()
	}
	t.playOn()
}

// NextSpeed steps autoplay through its speeds.
func (t *Table) NextSpeed() {
	t.Adjust(func(s *save.Settings) { s.Speed = (s.Speed + 1) % speeds })
	t.playOn()
}

// autoplayPause is the rest after a flip has settled. A war gets longer.
func (t *Table) autoplayPause() time.Duration {
	pause := autoplayPauses[t.Settings.Speed]
	if t.Settings.Speed != Fast && t.playersPace() == still {
		pause += flipTime
	}
	if t.War.last.Pool > 2 {
		pause = 2*pause + 200*time.Millisecond
	}
	return pause
}

func (t *Table) autoplay() {
	pace := t.playersPace()
	if t.Settings.Speed == Fast {
		pace = instant
	}
	if !t.catchUp() {
		t.flip(pace)
	}
}
