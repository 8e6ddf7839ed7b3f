//go:build stress

package e2e

import "testing"

func TestLongStress(t *testing.T) {
	const rounds, actions = 10, 2000
	m := newMonkey(t, 2, WatchMemory)
	var warm float64
	for round := 1; round <= rounds; round++ {
		m.run(actions)
		memory := m.tabs[0].Memory()
		t.Logf("%d actions: %.1f MB", round*actions, memory/1e6)
		if round == 2 { // by now every screen has been opened
			warm = memory
		} else if round > 2 && memory > 1.25*warm {
			t.Fatalf("memory grew from %.1f MB", warm/1e6)
		}
	}
}
