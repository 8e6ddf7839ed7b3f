package table

import "time"

// Meanwhile does slow work for the open panel in short slices, so that the panel
// shows at once and presses get their turn. step does a little, and reports
// whether there is more. The work is dropped when other work starts or the panel closes.
func (t *Table) Meanwhile(step func() (more bool)) {
	const slice = 12 * time.Millisecond
	t.work.set(t.host, 0, func() {
		for end := t.host.Uptime() + slice; t.Panel != nil; {
			if !step() {
				t.host.Draw()
				return
			}
			if t.host.Uptime() >= end {
				t.Meanwhile(step)
				return
			}
		}
	})
}
