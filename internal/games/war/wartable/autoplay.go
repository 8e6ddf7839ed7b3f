package wartable

import (
	"time"

	"cardtable/internal/replay"
	"cardtable/internal/table"
)

var autoplayPauses = [...]time.Duration{
	table.Slow: 900 * time.Millisecond, table.Brisk: 300 * time.Millisecond, table.Fast: 110 * time.Millisecond,
}

// Next is autoplay's next flip. The pause after a war is longer.
func (d *Driver) Next() (move func(), pause time.Duration) {
	m := d.match
	if !m.Auto {
		return nil, 0
	}
	d.autoAsked = true
	pause, pace := autoplayPauses[m.Settings.Speed], m.Pacer.PlayersPace()
	if m.Settings.Speed == table.Fast {
		pace = table.Instant
	} else if pace == table.Still {
		pause += flipTime
	}
	if d.last.Pool > 2 {
		pause = 2*pause + 200*time.Millisecond
	}
	return func() { d.Move(replay.Flip, pace) }, pause
}

// AutoplayWanted reports whether autoplay has been asked for in this game, so that its controls are.
func (d *Driver) AutoplayWanted() bool { return d.match.Auto || d.autoAsked }
